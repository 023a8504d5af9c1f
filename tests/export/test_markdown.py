"""The Markdown export, as a CommonMark reader sees it."""

import json
import shutil
from html import unescape

import pytest
from markdown_it import MarkdownIt

from mtgr_conformance.cases import load_suite
from mtgr_conformance.export.formats import FORMATS
from support import FIRST_VERSION, ROOT, edit


def sections(markdown):
    """The text under each requirement's heading, as it is displayed, by the requirement's ID."""
    found, lines = {}, []
    tokens = MarkdownIt().parse(markdown)
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.type == "heading_open":
            lines = found[token.children[0].content] = []
        elif token.type == "inline":
            lines.append("".join(child.content for child in token.children))
        elif token.type == "fence":
            lines += token.content.splitlines()
    return found


@pytest.fixture(scope="module")
def document(exports):
    return exports["markdown"].read_text(encoding="utf-8")


def test_has_the_sentence_of_every_requirement_and_no_case_id(document, suite):
    found = sections(document)
    for requirement in suite.spec.requirements.values():
        sentence, *example = found[requirement.id]
        assert sentence.replace(" ", "") == requirement.says.replace("`", "").replace(" ", "")
        assert example
    assert set(document.replace("`", " ").split()).isdisjoint(suite.cases)


def test_a_statement_has_its_syntax_fields_and_an_example_with_its_json(document):
    _, syntax, fields, _, line, result = sections(document)["statement.look"]
    assert syntax == "Syntax: <object:REF> look <player:STR> ENDING"
    assert fields == 'Fields: "type":"look", object, player'
    assert line.endswith('#4 look "A" by #1')
    assert json.loads(result.removeprefix("=> "))["cause"] == {"object": "#1"}


def test_a_check_has_a_line_that_fails_it_and_the_state_has_its_fields(document, suite):
    found = sections(document)
    *_, line, verdict = found["check.time-order"]
    assert line.endswith('0:04     "B" pass')
    assert verdict.startswith(f"Line {line.split()[0]} fails check 1: ")
    assert {text.partition(":")[0] for text in found["The state"]} >= suite.spec.state.keys()


def test_markup_in_a_sentence_stays_text(tmp_path):
    for part in ("spec", "decisions", "cases"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns("golden", "*.jsonl"))
    sentence = "<script>x</script> [a](b) *c* `<d>` and ` alone"
    edit(tmp_path / "spec/file.yaml", "says: A file is UTF-8.", f"says: '{sentence}'")
    html = MarkdownIt().render(FORMATS["markdown"].text(load_suite(tmp_path, version=FIRST_VERSION)))
    assert "<script>" not in html
    assert "<script>x</script> [a](b) *c* <code><d></code> and ` alone" in unescape(html)
