"""The EBNF, read by the npm package `ebnf`."""

import pytest

from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.export.examples import record_lines
from support import ROOT


@pytest.fixture
def matching(node, exports):
    """Those of the (production, text) pairs that match."""

    def ask(questions):
        answers = node.ask("recognize.cjs", exports["ebnf"], questions)
        return [question for question, matches in zip(questions, answers, strict=True) if matches]

    return ask


@pytest.fixture(scope="module")
def examples(suite):
    catalog, found = Catalog(suite), []
    for name, statement in suite.spec.statements.items():
        example = catalog.example(suite.spec.requirements[statement.requirement].example)
        line = next(
            text for text, json in zip(example.shown, example.body, strict=False) if json["type"] == statement.type
        )
        found.append((name.replace("-", "_"), line.partition(" ")[2].lstrip() + "\n"))
    return found


def test_accepts_the_example_of_every_statement(matching, examples):
    assert len(examples) > 70
    assert matching(examples) == examples


def test_refuses_each_example_once_broken(matching, examples):
    breaks = [lambda text: f"{text} ", lambda text: f" {text}", lambda text: f"{text} X", lambda text: text.swapcase()]
    assert matching([(name, f"{edit(text[:-1])}\n") for name, text in examples for edit in breaks]) == []


def test_accepts_every_statement_of_the_valid_cases(matching, suite, written):
    catalog, questions = Catalog(suite), set()
    names = {}
    for name, statement in suite.spec.statements.items():
        names.setdefault(statement.type, name.replace("-", "_"))  # Those of one type have one syntax.
    for case in (case for case in written if case.kind == "valid"):
        lines = record_lines(case)
        typed = ((line["type"], lines[number - 1]) for number, line in catalog.json_by_line(case).items())
        questions |= {(names[type_], text.partition(" ")[2].lstrip() + "\n") for type_, text in typed if type_ in names}
    assert len(questions) > 500
    assert matching(sorted(questions)) == sorted(questions)


def test_accepts_whole_records(matching, suite):
    names = ["games/two", "variation/plain", "nesting/every-level", "note/all"]
    records = [("File", suite.cases[name].data.decode()) for name in names]
    assert matching([*records, ("File", records[0][1][:-1]), ("File", records[0][1].replace("\n", "\r\n"))]) == records


def test_refuses_the_broken_statements_of_the_invalid_cases(matching, written):
    about_syntax = ("statement.", "clause.", "token.")
    cases = [case for case in written if not case.parses and case.covers[0].startswith(about_syntax)]
    lines = {record_lines(case)[case.focus.start - 1] + "\n" for case in cases if len(case.focus) == 1}
    assert len(lines) > 500
    accepted = {text.split(maxsplit=1)[1] for _, text in matching([("BodyLine", line) for line in sorted(lines)])}
    # A step such as `untap by #3` is valid in itself, and wrong only where an event is expected.
    steps = [("step", text) for text in sorted(accepted)]
    assert matching(steps) == steps
    assert len(steps) < 10


def test_the_docs_show_a_real_production(exports):
    shown = (ROOT / "docs/exports.md").read_text(encoding="utf-8").partition("```ebnf\n")[2].partition("```")[0]
    assert shown.strip() in exports["ebnf"].read_text(encoding="utf-8").splitlines()
