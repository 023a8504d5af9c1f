"""Conformance suite for .mtgr records."""
