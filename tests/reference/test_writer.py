import re

import pytest

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.reference import DocumentError, Reference
from mtgr_conformance.runner import Reply, judge, payload
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = Reference(SUITE.spec)
# A string or a comment, which stays as it is, or else the fraction of a time.
FRACTION = re.compile(r'("(?:[^"\\]|\\.)*"|(?<= );.*|(?<= )\{[^}\n]*\})|(?<=:[0-9]{2})\.([0-9]+)')


def plainly_spelled(text):
    text = re.sub(r"(?m)^%.*\n", "", text)
    return FRACTION.sub(lambda match: match[1] or f".{match[2]}".rstrip("0").rstrip("."), text)


def test_writing_a_valid_cases_golden_gives_back_its_bytes():
    valid = [case for case in SUITE.cases.values() if case.kind == "valid" and not case.derived]
    assert valid
    for case in valid:
        assert REFERENCE.write(read_golden(case).document) == plainly_spelled(case.data.decode()), case.id


def document_with(**line):
    document = read_golden(SUITE.cases["scene/main"]).document
    document["games"][0]["body"].insert(-1, {"ms": 1000, "depth": 2} | line)
    return document


def test_members_that_normalization_drops_are_not_written():
    document = document_with(type="pass", player="A", nags=[], cause=None, tapped=False)
    assert '\n0:01     "A" pass\n' in REFERENCE.write(document)


@pytest.mark.parametrize(
    "line",
    [
        {"type": "pass"},
        {"type": "pass", "player": "A", "colour": "red"},
        {"type": "pass", "player": "A", "depth": 0},
        {"type": "pass", "player": "A", "depth": 10**12},
        {"type": "pass", "player": "A\t"},
        {"type": "pass", "player": "\ud800"},
        {"type": "pass", "player": "A", "brace_comment": "a} {b"},
        {"type": "pass", "player": "A", "line_comment": "a\n0:01     day by ?"},
        {"type": "roll", "player": "A", "result": True},
        {"type": "roll", "player": "A", "result": -1},
        {"type": "add", "player": "A", "mana": ["G}{G"], "cause": {"unknown": True}},
        {"type": "pass", "player": "A", "nags": (1, 2, 3)},
        {"type": "pass", "player": b"A"},
        {"type": "shout"},
    ],
    ids=repr,
)
def test_a_document_that_no_record_means_is_refused(line):
    with pytest.raises(DocumentError):
        REFERENCE.write(document_with(**line))


def test_a_writer_that_keeps_the_order_of_the_tags_that_it_is_given_fails():
    case = SUITE.cases["scene/main"]
    document = payload(case, "write")
    tags = "".join(f'[{name} "{value}"]\n' for name, value in document["games"][0]["tags"].items())
    right = REFERENCE.write(document)
    outcomes = [
        judge(case, "write", Reply(text), REFERENCE.parse).outcome
        for text in (right, tags + right[right.index("\n\n") + 1 :])
    ]
    assert outcomes == ["pass", "fail"]
