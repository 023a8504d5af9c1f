"""What the tests share: the command as users run it, and the material that is not in the repository."""

import os
import re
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


def copy_checkout(folder, cases=True):
    """A copy of the suite that a test may edit. Without `cases`, its cases/ has only the scenes."""
    for part in ("spec", "decisions", "harness", "docs"):
        shutil.copytree(ROOT / part, folder / part, ignore=shutil.ignore_patterns("__pycache__"))
    if cases:
        shutil.copytree(ROOT / "cases", folder / "cases")
    else:
        (folder / "cases").mkdir()
        shutil.copy(ROOT / "cases" / "scenes.yaml", folder / "cases")
    shutil.copy(ROOT / "CHANGELOG.md", folder)
    return folder


def add_version(root, version, draft=False):
    """List a version of the format after all those that the checkout has, and release any draft among them."""
    path = root / "spec" / "format.yaml"
    text = re.sub(r"(?m)^ +draft: true\n", "", path.read_text(encoding="utf-8"))
    entry = f'  - version: "{version}"\n' + ("    draft: true\n" if draft else "")
    path.write_text(re.sub(r"(?m)^versions:\n(  .*\n)+", lambda listed: listed[0] + entry, text), encoding="utf-8")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text, f"{path} no longer holds {old!r}"
    path.write_text(text.replace(old, new, 1), encoding="utf-8", newline="")
