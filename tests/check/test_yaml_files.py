"""What reading the suite's own YAML files costs and needs."""

import subprocess
import sys

import pytest

from support import ROOT

WITHOUT_LIBYAML = "import sys; sys.modules['yaml._yaml'] = None; import yaml; assert not yaml.__with_libyaml__\n"


def python(code, *args):
    done = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, encoding="utf-8", check=False)
    assert done.stderr == ""
    return done.stdout


def test_the_shipped_files_are_read_without_jsonschema():
    code = "import sys; from mtgr_conformance.cases import load_suite; load_suite(); print('jsonschema' in sys.modules)"
    assert python(code) == "False\n"


def test_pyyaml_without_libyaml_reads_the_same_spec():
    code = """
import sys, pathlib
from mtgr_conformance.spec.yamlfile import read_yaml
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.yaml")):
    document = read_yaml(path, block_keys=["example"])
    print(ascii(document), document.lines)
"""
    assert python(WITHOUT_LIBYAML + code, ROOT / "spec") == python(code, ROOT / "spec") != ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a: b\nc: caf\xe9 au lait\n", ":2: not UTF-8"),
        ("a: \u00e9\u00e9\u00e9\u00e9\u00e9\u00e9\nc: \x01\n".encode(), ":2: not UTF-8 text that YAML allows"),
        (b'a: "\\U99999999"\n', "not valid YAML"),
        (b"a: b\nc: [d\n", ":3: not valid YAML"),
    ],
)
def test_pyyaml_without_libyaml_names_a_fault(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_bytes(content)
    code = """
import sys, pathlib
from mtgr_conformance.errors import InputError
from mtgr_conformance.spec.yamlfile import read_yaml
try:
    read_yaml(pathlib.Path(sys.argv[1]))
except InputError as error:
    print(error)
"""
    assert message in python(WITHOUT_LIBYAML + code, tmp_path / "bad.yaml")
