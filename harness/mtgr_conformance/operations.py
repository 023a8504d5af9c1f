"""The operations of the adapter protocol, and the seconds that a reply may take by default."""

OPS = ("parse", "validate", "replay", "write")
TIMEOUT = 10.0
HELLO_TIMEOUT = 120.0
