"""The walks of docs/editing.md, performed from the page's own snippets."""

import json
import re
import sys

from mtgr_conformance.cases import load_suite
from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, ROOT, conform, needs_program

PAGE = (ROOT / "docs" / "editing.md").read_text(encoding="utf-8")
EXAMPLE_PARSER = ["node", ROOT / "adapters" / "javascript" / "adapter.cjs"]
OLD_PARSER = """
import sys
from mtgr_conformance.reference import Reference
from mtgr_conformance.serve import Implementation
from mtgr_conformance.spec import load_spec

reference = Reference(load_spec(version="0.3.0"))
formats, old, new = sys.argv[1].split(), *map(str.encode, sys.argv[2:])
validate = lambda data: reference.validate(data.replace(old, new))
Implementation(name="old", version="1", formats=formats, validate=validate).serve([])
"""
FAULTY = [sys.executable, "-c", OLD_PARSER, "0.3.0", "top 3", "top x"]
BOASTER = [sys.executable, "-c", OLD_PARSER, "0.3.0 0.4.0", '[Mtgr "0.4.0"]', '[Mtgr "0.3.0"]']


def walk(checkout, title):
    """Perform the section's snippets. Yields what each of its commands did."""
    section = PAGE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]
    for language, text in re.findall(r"(?ms)^```(\w+)\n(.*?)^```", section):
        if language == "diff":
            header, *lines = text.splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] in signs) for signs in (" -", " +"))
            checkout.edit(header.split()[1], old, new)
        elif language == "yaml":
            checkout.write(text.split()[1], text)
        else:
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
                yield printing(conform(*command.split()[1:], checkout=checkout.root), shown)


def printing(done, shown):
    """The lines shown stand in the output, in order, with anything for `...`."""
    printed = iter(done.stdout.splitlines())
    for line in filter(None, shown.splitlines()):
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert any(re.fullmatch(pattern, it) for it in printed), f"{line}\nis not in\n{done.stdout}{done.stderr}"
    return done


def test_a_new_rule_cause_fails_alone_and_passes_with_decision_case_and_revision(checkout):
    fork = checkout.git("rev-parse", "HEAD")
    assert [done.returncode for done in walk(checkout, "Adding a decision")] == [1, 0]

    # As CI sees the pull request: a detached HEAD, only origin/main, and one more commit.
    checkout.git("update-ref", "refs/remotes/origin/main", fork)
    checkout.git("switch", "-q", "--detach")
    checkout.git("branch", "-D", "main")
    checkout.commit()
    checkout.commit()
    done = checkout.run("--format", "markdown")
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.startswith("### The gate passes. The edit is additive")
    assert f"{fork[:7]}, the merge base with origin/main" in done.stdout
    assert re.search(r"```text\n[^`]*by rule:phasing\n[^`]*```", done.stdout)


def end_the_named_cases(checkout, output):
    named = re.findall(r'(?m)^(cases/\S+):\d+: in 0.4.0, case (\S+) needs `until: "0.3.0"`', output)
    for file, name in named:
        checkout.edit(file, f"  - id: {name}\n", f'  - id: {name}\n    until: "0.3.0"\n')
    return named


def run_report(checkout, tmp_path, *arguments):
    done = conform("run", "--json", tmp_path / "report.json", *arguments, checkout=checkout.root)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads((tmp_path / "report.json").read_bytes())
    outcomes = {(it["case"], it["op"]): it["outcome"] for it in report["results"]}
    return done.returncode, report["suite"]["format_version"], outcomes


@needs_program("node")
def test_a_new_version_changes_nothing_for_the_old_one(checkout, tmp_path):
    checkout.undo_shortcut("examples")
    first = checkout.git("rev-parse", "HEAD")
    listed = ["--known-failures", tmp_path / "known.txt"]
    _, _, with_list = run_report(checkout, tmp_path, *listed, "--update-known-failures", "--", *FAULTY)
    example = run_report(checkout, tmp_path, "--", *EXAMPLE_PARSER)
    assert example[:2] == (0, "0.3.0") and "fail" in with_list.values()

    steps = walk(checkout, "Starting a version")
    assert next(steps).returncode == 0
    assert checkout.git("diff", "--numstat", first) == "2\t0\tspec/format.yaml"
    old, new = (load_suite(checkout.root, version=version).cases.keys() for version in ("0.3.0", "0.4.0"))
    assert old ^ new == {"tag-value/version-newer"}, "only the case that refuses 0.4.0 is not also one of 0.4.0"
    assert len(end_the_named_cases(checkout, next(steps).stdout)) > 1
    assert [done.returncode for done in steps] == [0, 0]
    assert checkout.git("diff", "--name-only", first, "--", "cases/golden") == ""
    checkout.git("commit", "-q", "-m", "Start 0.4.0", "spec/format.yaml")
    report = checkout.gate()
    assert report["faults"] == [], "the changes pass as an edit to a draft that the base has, too"
    assert [(it["follows"], it["class"]) for it in report["format_versions"]] == [
        (None, "editorial"),
        (None, "breaking"),
    ]

    notes = json.loads(conform("spec", "diff", "0.3.0", "0.4.0", "--format", "json", checkout=checkout.root).stdout)
    assert first_violation(notes, "diff") is None
    witnesses = [change["witness"]["text"].split()[2] for change in notes["changes"]]
    assert witnesses == ["lose-mana", "speed", "roll"]

    assert run_report(checkout, tmp_path, "--", *EXAMPLE_PARSER) == example
    assert run_report(checkout, tmp_path, *listed, "--", *FAULTY) == (0, "0.3.0", with_list)
    for version, boasting in (("0.3.0", 0), ("0.4.0", 1)):
        chosen = ("--format-version", version, "--")
        assert run_report(checkout, tmp_path, *chosen, *COMMAND, "adapter")[:2] == (0, version)
        assert run_report(checkout, tmp_path, *chosen, *BOASTER)[:2] == (boasting, version)

    games = tmp_path / "games"
    games.mkdir()
    for version, name in (("0.3.0", "mana/lose-mana"), ("0.4.0", "trial/drain-mana")):
        (games / f"{version}.mtgr").write_bytes(load_suite(checkout.root, version=version).require(name).data)
    done = conform("check", games, checkout=checkout.root)
    assert done.returncode == 0, done.stdout + done.stderr
