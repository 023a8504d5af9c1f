import shutil

import pytest

from mtgr_conformance.citations import citation_faults
from mtgr_conformance.citations.verify import load_citations
from mtgr_conformance.spec import load_spec
from support import add_version, conform, edit

CITATIONS = """\
citations:
  - {rule: "101.1a", edition: "2030-03-01", quote: two copper kettles, requirements: [check.tap]}
  - {rule: "702.1", edition: "2030-03-01", quote: that nobody remembers planting, requirements: [check.tap]}
  - {rule: "100.2", edition: "2030-03-01", quote: A half-baked loaf, requirements: [check.tap]}
"""
DECISION = """\
id: "S0001"
by: suite
title: Kettles
status: proposed
items: [{id: "S0001.1", says: Kettles are picked., requirements: [check.tap]}]
citations:
  - rule: "101.1a"
    edition: "2030-03-01"
    quote: the cook picks one of them
"""
MOVE = ("101.1a If", "101.1c If")


@pytest.fixture
def own(checkout):
    """A checkout that cites only the made-up edition, and has verified nothing yet."""
    shutil.rmtree(checkout / "decisions")
    (checkout / "decisions").mkdir()
    (checkout / "decisions" / "S0001.yaml").write_bytes(DECISION.encode())
    (checkout / "spec" / "citations.yaml").write_bytes(CITATIONS.encode())
    return checkout


def update(checkout, rules, *args):
    return conform("cr", "update", "--rules", rules, *args, cwd=checkout / "decisions")


def contents(checkout):
    return {path: path.read_bytes() for path in checkout.rglob("*.yaml")}


def statuses(report):
    return [citation["status"] for citation in report["citations"]]


def test_a_new_edition_rewrites_one_file_and_no_quote(own, post, cr):
    update(own, post(2030))
    before = contents(own)
    later = post(2031, MOVE)
    status, report = cr("update", "--rules", later, cwd=own)
    assert (status, {citation["action"] for citation in report["citations"]}) == (0, {"updated"})
    assert [path.name for path, content in contents(own).items() if content != before[path]] == ["verified.yaml"]
    spec = load_spec(own)
    (cited,) = spec.decisions["S0001"].citations
    assert (cited.rule, cited.edition) == ("101.1a", "2030-03-01")
    assert (cited.verified.rule, cited.verified.edition) == ("101.1c", "2031-03-01")
    assert citation_faults(spec, None) == citation_faults(spec, later) == []
    assert "0 updated, 4 already current" in update(own, later).stdout


def test_a_person_decides_on_all_that_is_not_certain(own, post, cr):
    update(own, post(2030))
    changes = [
        ("share one stove", "share a stove"),
        ("remembers planting", "recalls planting"),
        ("100.2. A half-baked loaf", "100.2. Dough"),
    ]
    later, before = post(2031, *changes), contents(own)
    status, report = cr("update", "--rules", later, cwd=own)
    assert (status, statuses(report)) == (1, ["ambiguous", "changed", "reworded", "gone"])
    for name, cause in [
        ("spec:100.2", "or give spec:100.2=gone"),
        ("spec:100.2=701.1", "has none of the words"),
        ("S0001:101.1a", "it may be 101.1a, 101.1b"),
        ("spec:101.1", "did you mean"),
    ]:
        done = update(own, later, "--accept", "spec:101.1a", "--accept", name)
        assert done.returncode == 2
        assert cause in done.stderr
    assert contents(own) == before

    done = update(own, later, "--accept", "spec:101.1a", "--accept", "S0001:101.1a=101.1a")
    assert "[-remembers-]{+recalls+}" in done.stdout
    assert statuses(cr("verify", "--rules", later, cwd=own)[1]) == ["ok", "ok", "reworded", "gone"]

    assert update(own, later, "--accept", "spec:702.1", "--accept", "spec:100.2=gone").returncode == 0
    assert [path.name for path, content in contents(own).items() if content != before[path]] == ["verified.yaml"]
    *_, reworded, gone = load_citations(own)
    assert (reworded.quote, reworded.edition) == ("that nobody remembers planting", "2030-03-01")
    assert reworded.current_words == "A weed is any plant that nobody recalls planting."
    assert (gone.verified.edition, gone.verified.gone_in) == ("2030-03-01", "2031-03-01")

    # What was accepted holds in the next edition, but a second rewording is put to a person again.
    assert update(own, post(2032, *changes)).returncode == 0
    done = update(own, post(2033, *changes, ("recalls", "admits")))
    assert done.returncode == 1
    assert "[-recalls-]{+admits+}" in done.stdout


@pytest.mark.parametrize(("old", "new", "key"), [('"702.1"', '"701.1"', "rule"), ("remembers", "recalls", "quote")])
def test_a_mistake_in_a_new_citation_cannot_be_accepted(own, post, old, new, key):
    edit(own / "spec" / "citations.yaml", old, new)
    rules, name = post(2030), load_citations(own)[2].name
    assert f"Correct its `{key}`" in update(own, rules).stdout
    assert [update(own, rules, "--accept", choice).returncode for choice in (name, f"{name}=gone")] == [2, 2]
    assert [citation.name for citation in load_citations(own) if not citation.verified] == [name]


def test_every_command_sees_the_citations_of_a_draft(own, post, cr):
    draft = "99.0.0"
    add_version(own, draft, draft=True)
    edit(own / "decisions" / "S0001.yaml", "status:", f'since: "{draft}"\nstatus:')
    rules = post(2030)
    assert cr("verify", "--rules", rules, cwd=own)[1]["counts"]["unverified"] == 4
    assert cr("show", "101.1a", "--rules", rules, cwd=own)[1]["rules"][0]["decisions"] == ["S0001"]
    assert update(own, rules).returncode == 0
    (citation,) = load_spec(own, version=draft).decisions["S0001"].citations
    assert citation.verified.rule == "101.1a"


def test_a_folder_that_is_no_checkout_is_not_verified(post, tmp_path):
    assert conform("cr", "verify", "--rules", post(2030), "--root", tmp_path).returncode == 2


def test_an_older_edition_must_be_asked_for_by_date(own, post):
    update(own, post(2030))
    older = post(2029)
    assert "give --edition 2029-03-01" in update(own, older).stderr
    assert update(own, older, "--edition", "2029-03-01").returncode == 0


def test_an_installed_copy_is_never_rewritten(own, post, tmp_path):
    installed = shutil.copytree(own, tmp_path / "site-packages" / "mtgr_conformance" / "data")
    before = contents(installed)
    for folder in (installed, tmp_path):
        done = conform("cr", "update", "--rules", post(2030), cwd=folder)
        assert done.returncode == 2
        assert "not in a checkout" in done.stderr
    assert contents(installed) == before
