"""The folder that holds the suite's data."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries the data, adapters/ and a page of docs/ inside the package. A checkout has them beside harness/.
BUILT_IN_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
SCHEMAS = BUILT_IN_ROOT / "spec" / "schemas"
