"""Checks many records for the people who write them."""

from mtgr_conformance.check.findings import (
    FileReport,
    Finding,
    check_files,
    find_records,
    name_of,
    past_limit,
    read_record,
    report_of,
)

__all__ = ["FileReport", "Finding", "check_files", "find_records", "name_of", "past_limit", "read_record", "report_of"]
