"""Checks many records for the people who write them."""

from mtgr_conformance.check.findings import STDIN, FileReport, Finding, findings_of, read_record
from mtgr_conformance.check.paths import find_records
from mtgr_conformance.check.pool import check_files

__all__ = ["STDIN", "FileReport", "Finding", "check_files", "find_records", "findings_of", "read_record"]
