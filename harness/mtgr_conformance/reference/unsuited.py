"""For a spec that loads, but that the Python cannot follow: it has, say, renamed a field that a check reads."""

from pathlib import Path

from mtgr_conformance.errors import InputError, Location

UNSUITED = (LookupError, TypeError, AttributeError, ValueError)
"""What the Python then raises."""


class UnsuitedError(InputError):
    """Raised in place of one of those, with the place in the spec."""


def unsuited(error: Exception, where: Location) -> UnsuitedError:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    last = next(frame for frame in reversed(frames) if "mtgr_conformance" in Path(frame.filename).parts)
    place = f"{Path(last.filename).as_posix().rpartition('mtgr_conformance/')[2]}:{last.lineno}"
    return UnsuitedError(f"the code does not suit the spec, and raises {error!r} at {place}", where)
