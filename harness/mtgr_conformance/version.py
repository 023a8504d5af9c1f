"""The version of the suite: the year and month of its release, so that it is not mistaken for a version of the format."""

VERSION = "2026.12"
