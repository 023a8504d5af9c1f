"""The version of the suite. The spec has a revision of its own, in spec/format.yaml."""

VERSION = "0.2.0"
