"""The formats of `spec export`."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from mtgr_conformance.cases import Suite
from mtgr_conformance.export.bundle import bundle
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.ebnf import ebnf
from mtgr_conformance.export.schema import json_schema
from mtgr_conformance.export.textmate import textmate_grammar


class Format(NamedTuple):
    file_name: str
    """Its name in the manual's folder."""
    about: str
    signature: bytes
    """A regular expression for how each release starts this export, so that only such a file is replaced."""
    text: Callable[[Suite], str]


def _as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


FORMATS = {
    "json": Format(
        "mtgr.json",
        "The grammar, state, checks, decisions, citations and case IDs.",
        rb'\{\s*"bundle_version":',
        lambda suite: _as_json(bundle(Catalog(suite))),
    ),
    "schema": Format(
        "mtgr.schema.json",
        "A JSON Schema of the normalized document and states.",
        rb'\{\s*"\$schema": "[^"]*",\s*"title": "Normalized",',
        lambda suite: _as_json(json_schema(suite.spec)),
    ),
    "ebnf": Format(
        "mtgr.ebnf",
        "The grammar in W3C notation.",
        rb"/\* The grammar of .*, spec revision .*, in W3C notation\. \*/",
        lambda suite: ebnf(suite.spec),
    ),
    "textmate": Format(
        "mtgr.tmLanguage.json",
        "A TextMate grammar, with which VS Code and other editors color a record.",
        rb'\{\s*"scopeName": "[^"]*",\s*"name": "[^"]*",\s*"comment": "Generated from the spec of ',
        lambda suite: _as_json(textmate_grammar(suite.spec)),
    ),
}
