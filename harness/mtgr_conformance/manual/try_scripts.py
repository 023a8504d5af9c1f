"""The generated scripts of try.html: the example parser, the grammar, and the record of every case."""

import base64
import hashlib
import json
import re
import zlib
from collections.abc import Iterable
from typing import Any

from mtgr_conformance.cases import Case
from mtgr_conformance.files import MEBIBYTE, read_bytes
from mtgr_conformance.spec import BUILT_IN_ROOT, Spec
from mtgr_conformance.spec.model import PROSE_KEYS

PARSER_FOLDER = BUILT_IN_ROOT / "adapters/javascript"
DIGEST_FILE = PARSER_FOLDER / "spec-digest.txt"
"""Holds what `spec_digest` gave for the spec against which the example parser was last certified."""

_REQUIRE = re.compile(r"require\('(\./[^']+)'\)")
_KINDS_THAT_BIND_NO_READER = ("writer", "open", "defect")


def spec_digest(spec: Spec) -> str:
    """The version, and a digest of the data on which a reader's answers depend in that version."""
    other_statements = {name.removeprefix("statement.") for name in spec.elsewhere}

    def in_this_version(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: in_this_version(part) for key, part in value.items() if key not in ("since", "until")}
        if isinstance(value, list):
            return [in_this_version(part) for part in value if str(part) not in other_statements]
        return value

    entries = [rule.data for rule in spec.requirements.values() if rule.kind not in _KINDS_THAT_BIND_NO_READER]
    entries += [{**field.data, "name": key} for key, field in spec.state.items()]
    without_prose = [{key: value for key, value in data.items() if key not in PROSE_KEYS} for data in entries]
    text = json.dumps(in_this_version(without_prose), sort_keys=True)
    return f"{spec.version} {hashlib.sha256(text.encode()).hexdigest()[:16]}"


def example_parser_reads(spec: Spec) -> bool:
    """Whether this is the spec that the example parser implements. For any other, its verdict could be wrong."""
    return read_bytes(DIGEST_FILE, MEBIBYTE).decode("utf-8-sig").strip() == spec_digest(spec)


def example_parser_script() -> str:
    """Each module that parser.cjs needs, unchanged, in a function that static/verdict.js calls as Node would."""
    names, functions = ["./parser.cjs"], []
    for name in names:  # The list grows as modules are found.
        source = read_bytes(PARSER_FOLDER / name, MEBIBYTE).decode()
        names += [required for required in _REQUIRE.findall(source) if required not in names]
        functions.append(f"'{name}': (require, module, Buffer) => {{\n{source}}},\n")
    return f"const EXAMPLE_MODULES = {{\n{''.join(functions)}}}\n"


def grammar_of(bundle: dict[str, Any]) -> dict[str, Any]:
    """The small part of the bundle that static/parser.js reads."""
    requirements = {name: {"says": rule["says"], "data": rule["data"]} for name, rule in bundle["requirements"].items()}
    return {key: bundle[key] for key in ("format_version", "layout", "grammar")} | {"requirements": requirements}


def packed_records(cases: Iterable[Case]) -> str:
    """JSON that maps each ID to its bytes (as Latin-1) and the line for the cursor, compressed and in base64."""
    records = json.dumps({case.id: (case.data.decode("latin-1"), max(case.focus, default=1)) for case in cases})
    return base64.b64encode(zlib.compress(records.encode())).decode()
