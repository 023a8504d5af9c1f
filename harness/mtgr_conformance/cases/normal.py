"""The normal form in which documents and states are compared."""

from typing import Any


def normalize(value: Any) -> Any:
    """Drop each member that is null, false, [] or {}, innermost first, and read 1.0 as 1."""
    if isinstance(value, dict):
        members = ((key, normalize(member)) for key, member in value.items())
        return {key: member for key, member in members if not _is_blank(member)}
    if isinstance(value, list):
        return [normalize(item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _is_blank(value: Any) -> bool:
    return value is None or value is False or (isinstance(value, list | dict) and not value)
