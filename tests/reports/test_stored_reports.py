import json
import lzma
import re

import pytest
from junitparser import JUnitXml

from mtgr_conformance.errors import InputError
from mtgr_conformance.reports.stored import read_report
from mtgr_conformance.runner.report import appraise
from support import ROOT, conform

FORMATS = ("junit", "markdown", "badge", "html")


def store(bench, name, report):
    (bench.notes / name).write_text(json.dumps(report))
    return name


def test_a_stored_report_renders_as_the_run_did(bench):
    now = [word for name in FORMATS for word in (f"--{name}", f"now/{name}")]
    later = [word.replace("now", "später") for word in now]
    run = bench.conform("run", "--json", "run.json", *now, "--", *bench.adapter("rejects-all"))
    report = bench.conform("report", "run.json", *later, env={"LANG": "C", "LC_ALL": "C"})
    assert (run.returncode, report.returncode, report.stdout) == (1, 0, run.stdout)
    for name in FORMATS:
        assert (bench.notes / "später" / name).read_bytes() == (bench.notes / "now" / name).read_bytes()


def test_sets_implementations_side_by_side_on_the_open_points(bench):
    names = [store(bench, f"{fault}.json", bench.run(fault)) for fault in ("parse-only", "accepts-all")]
    shown = bench.conform("report", *names, "--markdown", "both.md").stdout
    assert re.search("life/negative-zero  parse rejected  +parse accepted, validate accepted", shown)
    row = "| open.negative-zero | life/negative-zero | parse rejected | parse accepted, validate accepted |"
    assert row in bench.noted("both.md")
    assert "They differ on 1 of 1 open case." in shown


def test_two_runs_of_one_version_are_told_apart(bench):
    names = [store(bench, name, bench.run()) for name in ("old.json", "new.json")]
    shown = bench.conform("report", *names, "--markdown", "both.md").stdout
    assert re.findall(r"faulty 1.0 \((.*)\) on", shown) == names
    for text in (shown, (bench.notes / "both.md").read_text()):
        assert "They agree on every open case that all of them ran (1)." in text


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
@pytest.mark.parametrize(
    ("name", "status", "then"), [("certified", 1, "every result was right"), ("failing", 0, r"\d+ cases failed")]
)
def test_a_report_of_an_earlier_release_opens_whole_and_is_outdated(tmp_path, release, name, status, then):
    data = lzma.decompress((ROOT / "tests" / "stored" / release / f"{name}.json.xz").read_bytes())
    (tmp_path / "old.json").write_bytes(data)
    old = json.loads(data)
    run = conform("report", "old.json", *(word for kind in FORMATS for word in (f"--{kind}", kind)), cwd=tmp_path)
    assert (run.returncode, run.stderr) == (status, "")
    assert re.search(f"^Outdated, and so no current certificate: .* On its own suite, {then}", run.stdout, re.MULTILINE)
    for op, operation in old["operations"].items():
        assert re.search(f"{op} +outdated +{operation['counts']['pass']:,} pass", run.stdout)
    files = {kind: (tmp_path / kind).read_text(encoding="utf-8") for kind in FORMATS}
    assert f"outdated: {', '.join(old['operations'])}" in files["badge"]
    assert "certified" not in run.stdout + files["badge"] + files["markdown"]
    results = old["results"] + old["own_results"]
    failures = sum(result["outcome"] not in ("pass", "open") for result in results)
    assert files["html"].count("<details ") == failures
    assert failures or len(files["html"].encode()) < 1_000_000
    xml = JUnitXml.fromfile(str(tmp_path / "junit"))
    assert xml.tests == len(results) + 1
    assert xml.failures + xml.errors == failures


def test_refuses_a_certificate_that_was_written_in_by_hand(bench):
    report = bench.run("accepts-all")
    report["results"] = [result for result in report["results"] if result["outcome"] != "fail"]
    report |= {"certified": True, "obstacles": [], "operations": bench.run()["operations"]}
    run = bench.conform("report", store(bench, "forged.json", report), "--badge", "badge.svg")
    assert run.returncode == 1
    assert "Not certified: the run was partial, and lacks 3 results." in run.stdout
    assert "not certified: parse, validate" in (bench.notes / "badge.svg").read_text()


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        (lambda report: report["suite"].update(digest="sha256:0"), "on another suite"),
        (lambda report: report["run"].update(skip=["tap/*"]), "partial"),
        (lambda report: report["results"].clear(), "lacks 13 results"),
        (lambda report: [result.update(outcome="open") for result in report["results"]], "lacks 11 results"),
        (lambda report: report["results"].extend(report["results"][:]), "13 results twice"),
        (lambda report: report["results"].extend([old | {"case": "a/b"} for old in report["results"]]), "no case of"),
        (lambda report: report["suite"].update(format_version="9.9.9"), "on another suite"),
    ],
    ids=["another digest", "filtered", "no results", "failures called open", "twice", "padded", "another format"],
)
def test_certifies_only_a_whole_run_of_this_suite(bench, change, obstacle):
    report = bench.run()
    assert report["certified"]
    change(report)
    appraise(report, bench.suite)
    assert not report["certified"]
    assert not any(operation["certified"] for operation in report["operations"].values())
    assert obstacle in report["obstacles"][0]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b'{\n"a": }', "bad.json:2: not valid JSON"),
        (b"[" * 100_000, "usable depth"),
        (b"[]", "no `report_version`"),
        (b'{"report_version": 2}', "upgrade"),
        (b'{"report_version": 1}', "is missing"),
    ],
    ids=["not JSON", "deep", "a list", "newer", "bare"],
)
def test_a_file_that_is_no_report_is_named(tmp_path, content, said):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(InputError, match=said):
        read_report(tmp_path / "bad.json")


def test_a_result_for_an_undescribed_case_is_refused(bench):
    with pytest.raises(InputError, match="does not describe"):
        read_report(bench.notes / store(bench, "bad.json", bench.run() | {"cases": {}}))
