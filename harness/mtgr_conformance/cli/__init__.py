"""The command line. It parses options and prints; the work is done in the other packages."""

from mtgr_conformance.cli.main import main

__all__ = ["main"]
