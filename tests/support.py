"""What the tests share: the command as users run it, and the material that is not in the repository."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
FIRST_VERSION = "0.3.0"
"""The version of the format that the tests' records are in, and that the JavaScript parser reads."""
COMMAND = [sys.executable, "-m", "mtgr_conformance"]

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="needs ../shared: the editions of the Comprehensive Rules"
)


def needs_program(name):
    return pytest.mark.skipif(shutil.which(name) is None, reason=f"needs `{name}` on PATH")


def conform(*args, checkout=None, env=None, **options):
    """Run mtgr-conform. With `checkout`, run that copy's code and data, from that folder."""
    env = os.environ | (env or {})
    if checkout:
        env["PYTHONPATH"] = str(checkout / "harness")
        options.setdefault("cwd", checkout)
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 300} | options
    return subprocess.run([*COMMAND, *map(str, args)], env=env, check=False, **options)


def copy_checkout(folder):
    """A copy of the suite that a test may edit."""
    for part in ("spec", "decisions", "cases", "harness", "docs"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{path} no longer holds {old!r}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="")
