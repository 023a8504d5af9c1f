"""The operations of the adapter protocol."""

OPS = ("parse", "validate", "replay", "write")
