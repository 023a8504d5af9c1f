"""`mutate` names what the cases miss. CI runs it whole; these tests run a few mutants."""

import re
import shutil
import textwrap

import pytest

from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.mutate.run import all_mutants
from mtgr_conformance.spec import load_spec, load_versions
from support import FIRST_VERSION, ROOT, add_version, conform, copy_checkout, edit

WIDER_TOP = "token.nth: widen [2-9] with any digit"


@pytest.fixture
def checkout(tmp_path):
    """A checkout whose only cases are the valid ones of `move`."""
    root = copy_checkout(tmp_path, cases=False)
    (root / "cases/valid").mkdir()
    for name in ("cases/valid/move.yaml", "cases/mutants.yaml"):
        shutil.copy(ROOT / name, root / name)
    shutil.copytree(ROOT / "cases/golden/move", root / "cases/golden/move")
    return root


def test_every_statement_and_check_has_mutants():
    spec = load_spec()
    mutated = {mutant.requirement for mutant in all_mutants(spec, load_mutants_file(spec)).values()}
    assert mutated >= {statement.requirement for statement in spec.statements.values()} | spec.checks.keys()


def test_a_survivor_is_listed_with_a_witness_that_becomes_a_case_which_catches_it(checkout):
    listed = '["token.nth: narrow without [2-9]", "token.nth: widen [1-9] with any digit", "token.nth: gone"]'
    wrong = f"survivors:\n  - {{why: same, reason: x, mutants: {listed}}}\n"
    edit(checkout / "cases/mutants.yaml", "survivors:\n", wrong)
    done = conform("mutate", "--only", "token.nth", "--format-version", FIRST_VERSION, checkout=checkout)
    assert done.returncode == 1
    assert re.search(r"mutants.yaml:\d+: token.nth: narrow without \[2-9\]: is caught, so take it off", done.stdout)
    assert "token.nth: widen [1-9] with any digit: is listed, but a witness shows that it differs" in done.stdout
    assert "token.nth: gone: there is no such mutant" in done.stdout

    witness = re.search(rf"^{re.escape(WIDER_TOP)}: survives\n((?:    .*\n)+)", done.stdout, re.MULTILINE)[1]
    line = re.search(r"check 1 at line (\d+) -> valid", witness)[1]
    assert re.search(r" top [01]\b", witness)
    case = f"id: move/witness\nabout: x\nproblems: [{{check: 1, line: {line}}}]\n{textwrap.dedent(witness)}"
    (checkout / "cases/invalid").mkdir()
    (checkout / "cases/invalid/move.yaml").write_text(f"cases:\n-\n{textwrap.indent(case, '  ')}")

    # By default every version is tried, a draft too. It is run as an ordinary install would run it.
    add_version(checkout, "9.0.0", draft=True)
    done = conform("mutate", "--only", WIDER_TOP, cwd=checkout / "spec")
    assert re.findall(r"(?m)^Format (\S+): 1 mutant: 1 caught", done.stdout) == list(load_versions(checkout).names)


def test_a_spec_that_fails_its_own_cases_is_refused_rather_than_catching_everything(checkout):
    edit(checkout / "spec/object-events.yaml", "[2-9]", "[4-9]")
    done = conform("mutate", checkout=checkout)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the spec itself fails move/" in done.stderr
