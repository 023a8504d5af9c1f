"""`mutate` names what the cases miss. CI runs it whole; these run a few mutants."""

import re
import textwrap

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.mutate.run import all_mutants
from support import conform, copy_checkout, edit

WIDER_TOP = "token.nth: widen [2-9] with any digit"


@pytest.fixture(scope="module")
def thinned(tmp_path_factory):
    """A checkout with no invalid or derived case, and with a list of survivors that is wrong in three ways."""
    checkout = copy_checkout(tmp_path_factory.mktemp("thinned"))
    for path in (checkout / "cases" / "invalid").iterdir():
        path.unlink()
    edit(checkout / "cases" / "valid" / "scene.yaml", "id: scene/bare", "id: scene/other")  # Derived cases stand on it.
    (checkout / "cases/golden/scene/bare.json").rename(checkout / "cases/golden/scene/other.json")
    listed = '["token.nth: narrow without [2-9]", "token.nth: widen [1-9] with any digit", "token.nth: gone"]'
    edit(
        checkout / "cases" / "mutants.yaml",
        "survivors:\n",
        f"survivors:\n  - {{why: same, reason: x, mutants: {listed}}}\n",
    )
    return checkout


def test_every_statement_and_check_has_mutants():
    spec = load_suite().spec
    mutated = {mutant.requirement for mutant in all_mutants(spec, load_mutants_file(spec)).values()}
    assert mutated >= {statement.requirement for statement in spec.statements.values()} | spec.checks.keys()


def test_a_survivor_is_listed_with_a_witness_that_becomes_a_case_which_catches_it(thinned):
    done = conform("mutate", "--only", "token.nth", checkout=thinned)
    assert done.returncode == 1
    assert re.search(r"mutants.yaml:\d+: token.nth: narrow without \[2-9\]: is caught, so take it off", done.stdout)
    assert "token.nth: widen [1-9] with any digit: is listed, but a witness shows that it differs" in done.stdout
    assert "token.nth: gone: there is no such mutant" in done.stdout

    witness = re.search(rf"^{re.escape(WIDER_TOP)}: survives\n((?:    .*\n)+)", done.stdout, re.MULTILINE)[1]
    line = re.search(r"check 1 at line (\d+) -> valid", witness)[1]
    assert re.search(r" top [01]\b", witness)
    case = f"id: move/witness\nabout: x\nproblems: [{{check: 1, line: {line}}}]\n{textwrap.dedent(witness)}"
    (thinned / "cases" / "invalid" / "move.yaml").write_text(f"cases:\n-\n{textwrap.indent(case, '  ')}")
    assert "1 mutant: 1 caught" in conform("mutate", "--only", WIDER_TOP, checkout=thinned).stdout


def test_a_spec_that_fails_its_own_cases_is_refused_rather_than_catching_everything(tmp_path):
    checkout = copy_checkout(tmp_path)
    edit(checkout / "spec" / "lines.yaml", "      - lore\n", "")
    done = conform("mutate", checkout=checkout)
    assert (done.returncode, done.stdout) == (2, "")
    assert "the spec itself fails" in done.stderr
