"""Carries records and cases into a later version of the format."""

from mtgr_conformance.upgrade.cases import carry_cases
from mtgr_conformance.upgrade.records import UpgradeError, Upgrader
from mtgr_conformance.upgrade.step import VersionStep

__all__ = ["UpgradeError", "Upgrader", "VersionStep", "carry_cases"]
