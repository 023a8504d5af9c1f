"""The version of the suite: the year and month of its release, so that it cannot be mistaken for the format's."""

VERSION = "2026.12"
