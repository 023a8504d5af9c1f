"""Runs a step of a GitHub workflow or action, as GitHub's runner would."""

import os
import re
import subprocess
import sys

import yaml

from support import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())


def run_step(step, workspace, env):
    """Gives the finished process, and what it posted."""
    summary = workspace / "summary.md"
    summary.write_text("")
    done = subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
        cwd=workspace / step["working-directory"],
        env=os.environ | env | step.get("env", {}) | {"GITHUB_STEP_SUMMARY": str(summary)},
        capture_output=True,
        encoding="utf-8",
    )
    return done, summary.read_text(encoding="utf-8")


def run_action(inputs, workspace, env):
    values = {f"inputs.{name}": inputs.get(name, about.get("default", "")) for name, about in ACTION["inputs"].items()}
    values["steps.python.outputs.python-path"] = sys.executable

    def filled(item):
        if isinstance(item, dict):
            return {key: filled(value) for key, value in item.items()}
        return re.sub(r"\$\{\{ (.*?) \}\}", lambda match: values[match[1]], item)

    return run_step(filled(ACTION["runs"]["steps"][-1]), workspace, env | {"GITHUB_ACTION_PATH": str(ROOT)})
