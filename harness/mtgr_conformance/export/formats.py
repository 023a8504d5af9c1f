"""The spec as one JSON bundle, as a JSON Schema and as EBNF."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mtgr_conformance.cases import load_suite
from mtgr_conformance.export.bundle import bundle
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.ebnf import ebnf
from mtgr_conformance.export.schema import json_schema
from mtgr_conformance.spec import BUILT_IN_ROOT, load_spec


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


_EXPORTS: dict[str, Callable[[Path], str]] = {
    "json": lambda root: as_json(bundle(Catalog(load_suite(root)))),
    "schema": lambda root: as_json(json_schema(load_spec(root))),
    "ebnf": lambda root: ebnf(load_spec(root)),
}


def export(name: str, root: Path = BUILT_IN_ROOT) -> str:
    """The text of the export `json`, `schema` or `ebnf`."""
    return _EXPORTS[name](root)
