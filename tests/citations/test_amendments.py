"""What later became of a decision, a quote or a defect, in each place that shows them."""

import re
import shutil
from dataclasses import replace

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.export.bundle import bundle
from mtgr_conformance.export.catalog import Catalog
from mtgr_conformance.manual.explain import Explainer
from mtgr_conformance.manual.site import build_site
from mtgr_conformance.manual.wording import provenance
from mtgr_conformance.spec.schemas import first_violation
from support import FIRST_VERSION, ROOT, add_version, edit

LATER = """\
id: "{id}"
by: suite
title: A later decision
status: {status}
items: [{{id: "{id}.1", says: Auras differ., requirements: [writer.aura], amends: {amends}}}]
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    root = tmp_path_factory.mktemp("amended")
    for part in ("spec", "decisions", "cases"):
        shutil.copytree(ROOT / part, root / part, ignore=shutil.ignore_patterns("golden", "*.jsonl"))
    add_version(root, "99.0.0", draft=True)
    for name, status, amends in [
        ("S0091", "accepted", '["0020.7", "0020.r1", "0045"]'),
        ("S0092", 'accepted\nsince: "99.0.0"', '["0020.5"]'),
        ("S0093", "proposed", '["0020.3"]'),
    ]:
        (root / f"decisions/{name}.yaml").write_text(LATER.format(id=name, status=status, amends=amends), "utf-8")
    edit(root / "decisions/0045.yaml", "status: accepted", "status: superseded")
    edit(root / "decisions/S0091.yaml", "amends:", "unobservable: No line shows it., amends:")
    edit(
        root / "decisions/S0091.yaml",
        "items:",
        'errata: [{date: "2031-02-03", says: A <b>word</b> was wrong.}]\nitems:',
    )
    defect = "  - id: defect.two-keyframes\n"
    edit(root / "spec/defects.yaml", defect, f'{defect}    fixed_in: "abc1234"\n')
    return Catalog(load_suite(root, version=FIRST_VERSION))


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("0020.7", "the cause is `rule:resolve`. Amended by `S0091.1`: Auras differ."),
        ("writer.aura", "the cause is `rule:resolve`. Amended by `S0091.1`: Auras differ."),
        ("look", "Amended from version 99.0.0 by `S0092.1`"),
        ("0020.r1", "`0020/attacker-tapped-by-unknown`. Amended by `S0091.1`"),
        ("0045", "Superseded by decision `S0091`."),
        ("token.nth", "Superseded by decision `S0091`."),
        ("S0091", "Unobservable: No line shows it."),
        ("S0091", "2031-02-03: A <b>word</b> was wrong."),
        ("defect.two-keyframes", "from its commit `abc1234` on"),
    ],
)
def test_explain_says_it(catalog, term, text):
    assert text in " ".join(part for section in Explainer(catalog).explain(term) for part in section.paragraphs)


def test_the_bundle_has_it_and_a_proposal_amends_nothing(catalog):
    exported = bundle(catalog)
    decisions = exported["decisions"]
    assert {item["id"]: item["amended_by"] for item in decisions["0020"]["items"] if item["amended_by"]} == {
        "0020.5": [{"item": "S0092.1", "since": "99.0.0"}],
        "0020.7": [{"item": "S0091.1", "since": None}],
    }
    assert (decisions["0020"]["superseded_by"], decisions["0045"]["superseded_by"]) == ([], ["S0091"])
    assert [erratum["date"] for erratum in decisions["S0091"]["errata"]] == ["2031-02-03"]
    assert decisions["S0091"]["items"][0]["unobservable"] == "No line shows it."
    assert {defect["requirement"]: defect["fixed_in"] for defect in exported["defects"]}[
        "defect.two-keyframes"
    ] == "abc1234"
    assert first_violation(exported, "bundle") is None


def test_the_manual_shows_it(catalog, tmp_path):
    build_site(tmp_path, catalog.suite)
    pages = {path.stem: re.sub("<[^>]*>", "", path.read_text("utf-8")) for path in tmp_path.glob("decision-*.html")}
    assert pages["decision-0020"].count("Amended by S0091.1: Auras differ.") == 2
    assert "Amended from version 99.0.0 by S0092.1" in pages["decision-0020"]
    assert "Superseded by decision S0091." in pages["decision-0045"]
    assert "No line shows it." in pages["decision-S0091"]
    assert "2031-02-03A &lt;b&gt;word&lt;/b&gt; was wrong." in pages["decision-S0091"]


@pytest.mark.parametrize(
    ("change", "text"),
    [
        ({"edition": "2020-01-01"}, "has not checked that edition. It found the same words in an earlier one, of 2020"),
        ({"edition": "2040-01-01", "rule": "603.9"}, ", where it is rule 603.3d. The edition of 2040-01-01 still has"),
        ({"edition": "2040-01-01", "words": "New words."}, "In the edition of 2040-01-01, the rule says: “New words.”"),
        ({"gone_in": "2040-01-01"}, "The edition of 2040-01-01 no longer has this rule."),
    ],
)
def test_a_quote_keeps_its_own_edition_and_says_what_became_of_its_rule(catalog, change, text):
    citation = catalog.spec.decisions["0020"].citations[0]
    said = provenance(replace(citation, verified=replace(citation.verified, **change)))
    assert said.startswith("Quoted by decision `0020` from the edition of 2026-09-25")
    assert text in said
