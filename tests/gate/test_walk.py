"""The walk of docs/editing.md, performed from the page's own snippets."""

import re

from support import ROOT

SNIPPETS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", (ROOT / "docs" / "editing.md").read_text(encoding="utf-8"))


def apply_diff(checkout, text):
    header, *lines = text.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] in signs) for signs in (" -", " +"))
    checkout.edit(header.split()[1], old, new)


def run_as_shown(checkout, text):
    """The lines shown stand in the output, in order, with anything for `...`."""
    command, *shown = text.splitlines()
    done = checkout.run(*command.removeprefix("$ mtgr-conform gate").split())
    printed = iter(done.stdout.splitlines())
    for line in filter(None, shown):
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert any(re.fullmatch(pattern, it) for it in printed), f"{line}\nis not in\n{done.stdout}{done.stderr}"
    return done.returncode


def test_a_new_rule_cause_fails_alone_and_passes_with_decision_case_and_revision(checkout, tmp_path):
    fork = checkout.git("rev-parse", "HEAD")
    checkout.git("switch", "-q", "-c", "phasing")
    statuses = []
    for language, text in SNIPPETS:
        if language == "diff":
            apply_diff(checkout, text)
        elif language == "yaml":
            checkout.write(text.split()[1], text)
        else:
            statuses.append(run_as_shown(checkout, text))
    assert statuses == [1, 0]

    # As CI sees the pull request: a fresh clone with a detached HEAD, only origin/main, and one more commit.
    checkout.commit()
    checkout.commit()
    clone = checkout.clone(tmp_path / "ci")
    clone.git("switch", "-q", "--detach")
    done = clone.run("--format", "markdown")
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.startswith("### The gate passes. The edit is additive")
    assert f"{fork[:7]}, the merge base with main" in done.stdout
    assert re.search(r"```text\n[^`]*by rule:phasing\n[^`]*```", done.stdout)
