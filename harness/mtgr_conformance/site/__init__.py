"""The spec for machines and for people. All of it is generated from spec/, decisions/ and cases/."""
