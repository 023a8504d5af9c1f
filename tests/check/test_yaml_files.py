"""What reading the suite's own YAML files costs and needs."""

import subprocess
import sys

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.spec.yamlfile import read_yaml
from support import ROOT

WITHOUT_LIBYAML = "import sys; sys.modules['yaml._yaml'] = None; import yaml; assert not yaml.__with_libyaml__\n"


def python(code, *args):
    done = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, encoding="utf-8", check=False)
    assert done.stderr == ""
    return done.stdout


def test_the_shipped_files_are_read_without_jsonschema():
    code = "import sys; from mtgr_conformance.cases import load_suite; load_suite(); print('jsonschema' in sys.modules)"
    assert python(code) == "False\n"


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        ("a:\n\t- b\n", "line 2 is indented with a tab"),
        ("a:\u00a0b\nc:\u00a0d\n", "line 1 has a no-break space"),
        ("a: b\nc:\u00a0d\ne: f\n", "line 2 has a no-break space"),
    ],
)
def test_white_space_that_only_looks_right_is_named(tmp_path, text, slip):
    (tmp_path / "bad.yaml").write_bytes(text.encode())
    with pytest.raises(InputError, match=slip):
        read_yaml(tmp_path / "bad.yaml")


def test_true_and_false_may_be_written_with_capitals(tmp_path):
    (tmp_path / "flags.yaml").write_bytes(b"a: TRUE\nb: False\n")
    assert read_yaml(tmp_path / "flags.yaml") == {"a": True, "b": False}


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
