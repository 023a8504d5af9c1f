import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import click
import pytest
from junitparser import Error, Failure, JUnitXml, Skipped
from markdown_it import MarkdownIt

from mtgr_conformance.certify import oracle_for
from mtgr_conformance.files import JSON_SIZE_LIMIT
from mtgr_conformance.markdown import code_block, escape, table
from mtgr_conformance.reports import badge, junit, markdown, stored, terminal
from mtgr_conformance.runner import Attempt, Verdict
from mtgr_conformance.runner.evidence import results_of

MARKUP = '<script>document.title="run"</script> ]]> & \\x1b[31m\\x00\\x07\\ud800\\uffff'
"""The start of what the hostile adapter says, as each report must show it."""


def read_junit(report):
    return JUnitXml.fromstring(junit.render([report]).encode())


def badge_words(report):
    return [text.text for text in ElementTree.fromstring(badge.render([report])).iterfind(".//{*}text")][2:]


def rendered(text):
    """Every token of the Markdown, with inline tokens in place of the blocks that hold them."""
    blocks = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    return [token for block in blocks for token in block.children or [block]]


def test_junit_tells_failures_errors_and_what_is_not_judged_apart(bench, tmp_path):
    (tmp_path / "known.txt").write_text("move/top-nth parse\n")
    xml = read_junit(bench.run("rejects-all", known_failures=tmp_path / "known.txt"))
    kinds = {(test.classname, test.name): [type(r) for r in test.result] for suite in xml for test in suite}
    assert kinds["parse", "move/top-1"] == []
    assert kinds["parse", "tap/after-escape"] == [Failure]
    assert kinds["replay", "tap/after-escape"] == [Failure]
    assert kinds["write", "tap/after-escape"] == [Error]
    assert kinds["parse", "move/top-nth"] == kinds["parse", "life/negative-zero"] == [Skipped]
    assert (xml.tests, xml.failures, xml.errors, xml.skipped) == (13, 7, 2, 3)


def test_junit_has_the_attributes_that_jenkins_needs_and_no_others(bench):
    root = ElementTree.fromstring(junit.render([bench.run("parse-only", require=["write"])]))
    assert set(root.attrib) == {"name", "tests", "failures", "errors", "time"}
    for element in (root, *root.iter("testsuite"), *root.iter("testcase")):
        assert re.fullmatch(r"\d+(\.\d{3})?", element.attrib["time"])


def test_an_adapter_that_always_throws_gives_reports_that_can_be_opened(bench):
    report = bench.run("hostile")
    case = bench.suite.cases["move/top-nth"]
    verdict = Verdict("crash", "the adapter reported an error", '"<&' * 160)
    attempts = [Attempt(replace(case, id=f"a/{n}"), "parse", verdict, ("<" * 300 + "\n") * 25) for n in range(30_000)]
    report["results"] = results_of(
        attempts, {}, oracle_for(bench.suite.spec), lambda _: "java -cp " + "library.jar:" * 400
    )
    report["cases"] = {attempt.case.id: report["cases"][case.id] for attempt in attempts}
    assert "stderr" in report["results"][0]
    assert len(junit.render([report]).encode()) < 25_000_000
    assert len(stored.render([report])) < JSON_SIZE_LIMIT / 2


def test_junit_is_not_all_green_when_a_required_operation_is_missing(bench):
    assert read_junit(bench.run("parse-only", require=["write"])).failures == 1


def test_an_adapters_text_stays_text_in_every_format(bench):
    report = bench.run("hostile")

    _, validate, *_ = read_junit(report)
    [error] = next(test for test in validate if test.name == "move/top-1").result
    assert validate.name.startswith(MARKUP)
    assert MARKUP in error.message
    assert f"standard error:\n    {MARKUP[:40]}" in error.text

    assert ElementTree.fromstring(badge.render([report])).findtext("{*}title").startswith(MARKUP)

    tokens = rendered(markdown.render([report, report]))
    assert not {token.type for token in tokens} & {"html_inline", "html_block", "link_open"}
    assert any(token.type == "text" and token.content.startswith(MARKUP) for token in tokens)

    shown = click.unstyle(terminal.render([report]))
    assert MARKUP in shown
    assert shown.replace("\n", "").isprintable()
    assert r"\x3a:error::boo" in shown
    for text in (shown, stored.render([report]), markdown.render([report]), junit.render([report])):
        assert not re.search(r"^\s*::|##\[", text, re.MULTILINE)

    assert json.loads(stored.render([report])) == report


@pytest.mark.parametrize(
    "text", ["# a", "- a", "+ a", "1. a", "a | b", "*a* _b_ ~~c~~ `d`", "[a](b) ![c](d) <e> &amp;", "a\\", "---", "> a"]
)
def test_escaped_markdown_reads_as_it_was_written(text):
    for source, wanted in ((escape(text), [text]), (table(["h"], [[text]]), ["h", text])):
        assert [token.content for token in rendered(source) if token.content] == wanted
    assert [token.type for token in rendered(escape(text))] == ["paragraph_open", "text", "paragraph_close"]


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("`#77` taps #78#79.", ["#77", "#78#79"]),
        ("ask @name|a@b.org: a/b#1 GH-2", ["@name", "a@b.org", "a/b#1", "GH-2"]),
        ("see https://a.b/c or www.a.b :smile:", ["https://a.b/c", "www.a.b", ":smile"]),
    ],
)
def test_what_github_would_link_is_in_a_code_span(text, spans):
    for source in (escape(text), table([text], [])):
        tokens = rendered(source)
        assert "".join(token.content for token in tokens) == text
        assert [token.content for token in tokens if token.type == "code_inline"] == spans


def test_no_line_can_close_a_code_block():
    [block] = rendered(code_block(["```", "````", "# a"]))
    assert block.content == "```\n````\n# a\n"


@pytest.mark.parametrize(
    ("fault", "options", "words"),
    [
        ("parse-only", {}, ["certified: parse"]),
        ("extra-key", {}, ["certified: validate, replay, write", "not certified: parse"]),
        ("parse-only", {"only": ["*"]}, ["not certified: parse"]),
        ("parse-only", {"require": ["write"]}, ["certified: parse", "not certified: write"]),
    ],
)
def test_the_badge_names_the_operations(bench, fault, options, words):
    assert badge_words(bench.run(fault, **options)) == words


def test_a_flood_is_grouped_and_each_case_shown_under_its_first_operation(bench):
    bench.add_copies(99, derived=True)
    report = bench.run("accepts-all")
    shown = click.unstyle(terminal.render([report]))
    assert re.findall("FAIL .*", shown) == ["FAIL parse move/top-1", "FAIL validate tap/untap-untapped"]
    assert "Likewise in 99 more cases: copy/0, " in shown
    assert "and 93 more\n  These also fail validate (100)." in shown
    assert re.search(r"100 +parse +refusing what breaks token.nth +move/top-1\n +1 +validate +check 12 ", shown)
    assert terminal.render([report], verbose=True).count("FAIL ") == 201
    assert markdown.render([report]).count("FAIL ") == 2
