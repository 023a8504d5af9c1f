import shutil

import pytest

from mtgr_conformance.citations import citation_faults
from mtgr_conformance.spec import load_spec
from support import conform, edit

CITATIONS = """\
# A comment at the top, with an accent: é 🜁.
citations:
  - rule: '101.1a'   # kettles
    edition: "2030-03-01"
    requirements:
      - check.tap  # last of a list
    # between two citations

    quote: >-
      two copper
      kettles

  # before the next
  - quote: that nobody remembers planting
    edition: "2030-03-01"
    rule: "702.1"
    requirements:
      - check.tap  # last of all

  - {rule: "100.2", edition: "2030-03-01", quote: A half-baked loaf, requirements: [check.tap]}"""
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


@pytest.mark.parametrize(
    ("mark", "line_end", "encoding"),
    [("", "\n", "utf-8"), ("\ufeff", "\r\n", "utf-8"), ("\ufeff", "\r\n", "utf-16-le")],
)
def test_stamping_and_moving_keep_comments_and_layout(own, post, mark, line_end, encoding):
    path = own / "spec" / "citations.yaml"
    written = mark + CITATIONS.replace("\n", line_end)
    path.write_bytes(written.encode(encoding))
    assert len(citation_faults(load_spec(own), None)) == 4

    assert update(own, post(2030)).returncode == 0
    verified_on = path.read_bytes().decode(encoding).split(line_end)
    added = ("    verified:", *(f"      {key}: " for key in ("edition", "rule", "under", "digest", "checksum")))
    assert [line for line in verified_on[:-1] if not line.startswith(added)] == written.split(line_end)[:-1]

    later = post(2031, MOVE)
    assert "101.1a -> 101.1c" in update(own, later).stdout
    moved = path.read_bytes().decode(encoding).split(line_end)
    assert moved[2] == "  - rule: '101.1c'   # kettles"
    differing = {new.split(":")[0].strip(" -{") for old, new in zip(verified_on, moved, strict=True) if old != new}
    assert differing == {"rule", "edition", "checksum"}
    spec = load_spec(own, thorough=True)
    assert citation_faults(spec, None) == citation_faults(spec, later) == []


def test_what_a_decision_cites_stays_apart_from_what_was_verified(own, post, cr):
    update(own, post(2030))
    later = post(2031, MOVE)
    status, report = cr("update", "--rules", later, cwd=own)
    assert (status, {each["action"] for each in report["citations"]}) == (0, {"updated"})
    (cited,) = load_spec(own).decisions["S0001"].citations
    assert (cited.rule, cited.edition) == ("101.1a", "2030-03-01")
    assert (cited.verified.rule, cited.verified.edition) == ("101.1c", "2031-03-01")
    assert "0 updated, 4 already current" in update(own, later).stdout


def test_a_person_decides_on_all_that_is_not_certain(own, post, cr):
    update(own, post(2030))
    later = post(
        2031,
        ("share one stove", "share a stove"),
        ("remembers planting", "recalls planting"),
        ("100.2. A half-baked loaf", "100.2. Dough"),
    )
    before = contents(own)
    status, report = cr("update", "--rules", later, cwd=own)
    assert [each["status"] for each in report["citations"]] == ["ambiguous", "changed", "reworded", "gone"]
    assert status == 1
    for name, cause in [
        ("spec:702.1", "is reworded, so it cannot be accepted"),
        ("spec:100.2", "is gone, so it cannot be accepted"),
        ("S0001:101.1a", "its quote stands in 101.1a, 101.1b"),
        ("spec:101.1", "did you mean"),
    ]:
        done = update(own, later, "--accept", "spec:101.1a", "--accept", name)
        assert done.returncode == 2
        assert cause in done.stderr
    assert contents(own) == before

    done = update(own, later, "--accept", "spec:101.1a", "--accept", "S0001:101.1a=101.1a")
    assert "[-remembers-]{+recalls+}" in done.stdout
    _, report = cr("verify", "--rules", later, "--root", own)
    assert [each["status"] for each in report["citations"]] == ["ok", "ok", "reworded", "gone"]


def test_a_wrong_number_is_not_stamped(own, post):
    edit(own / "spec" / "citations.yaml", '"702.1"', '"701.1"')
    rules = post(2030)
    assert "Correct its `rule`" in update(own, rules).stdout
    assert update(own, rules, "--accept", "701.1").returncode == 2
    assert len(citation_faults(load_spec(own), None)) == 1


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
