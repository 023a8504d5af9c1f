"""One git repository with the first version of the spec, all the code, and only as many cases as the gate needs."""

import compileall
import re

import pytest

from checkouts import Checkout
from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage
from mtgr_conformance.spec import load_spec
from support import FIRST_VERSION, ROOT, copy_checkout

# The tests edit these by name.
NAMED = """check-10/life-too-high check-10/life-too-low check-10/life-stale check-10/life-of-other-player move/top-nth
mana/lose-mana mana/lose-mana-without-player tag-value/version-newer derived-compared/old-life-old-plus-65536
derived-compared/capital-counters-after-digit"""
# Reading every generated record would take most of each run, so the repository's copy of the gate reads only a few.
COMPARISON = "harness/mtgr_conformance/gate/comparison.py"
FEWER_RECORDS = """
RANDOM_GAMES = 20
def derivations(builder, spec, about=None, every=derivations):
    return islice(every(builder, spec, about), None if about else 100)
"""
ENTRY_START = re.compile(r'(?m)^(?=  - (?:id|name): |\{"id":)')


class SmallCheckout(Checkout):
    def suite(self):
        return load_suite(self.root)

    def keep_cases(self, source, wanted):
        """Write the cases of that checkout for which `wanted` is true, and remove the goldens of the others."""
        for path in sorted(source.glob("cases/*/*.*l")):
            head, *entries = ENTRY_START.split(path.read_text(encoding="utf-8"))
            by_id = {re.search(r"[-\w]+/[-\w]+", entry)[0]: entry for entry in entries}
            kept = [entry for name, entry in by_id.items() if wanted(name)]
            if kept:
                self.write(path.relative_to(source), head + "".join(kept))
            else:
                (self.root / path.relative_to(source)).unlink(missing_ok=True)
            for name in by_id:
                if not wanted(name):
                    (self.root / f"cases/golden/{name}.json").unlink(missing_ok=True)

    def drop_cases(self, names):
        """Remove these cases, and those that are made from them. Returns all that went."""
        cases = self.suite().cases
        gone = {name for name in cases if not set(names).isdisjoint(lineage(cases, name))}
        self.keep_cases(self.root, lambda name: name not in gone)
        return gone

    def read_all_generated_records(self):
        self.edit(COMPARISON, FEWER_RECORDS, "")
        self.git("commit", "-q", "-a", "--amend", "--no-edit")

    def slip(self, code):
        """Put a bug into the reference's `replay`. In the code, `state` is each game's final state."""
        wrapper = f"""
def _replay(self, data, sound=Reference.replay):
    states = sound(self, data)
    for state in states:
        {code}
    return states

Reference.replay = _replay
"""
        self.append("harness/mtgr_conformance/reference/__init__.py", wrapper)


def lineage(cases, name):
    return [name, *lineage(cases, cases[name].neighbour)] if name else []


def needed_cases(suite):
    """Enough to cover each feature, each requirement by each kind of case, and all that the spec and decisions name."""
    spec, seen, coverage = suite.spec, set(), Coverage(Reference(suite.spec))
    needed = {other.case for decision in spec.decisions.values() for other in decision.alternatives if other.case}
    needed.update(NAMED.split())
    for requirement in spec.requirements.values():
        needed.update(requirement.data.get("example_cases", ()), requirement.data.get("failing_cases", ()))
    for text in (b" ante", b" reveal"):
        stored = (case for case in suite.cases.values() if case.derived and case.kind == "valid" and text in case.data)
        needed.add(min(stored, key=lambda case: len(case.data)).id)

    def touches_defect(case):
        return any(name.startswith("defect.") for name in case.covers)

    written = (case for case in suite.cases.values() if not case.derived)
    for case in sorted(written, key=lambda case: (touches_defect(case), len(case.data) > 3000)):
        by_claim = [name for name in case.covers if not name.startswith(("statement.", "token.", "clause."))]
        shown = {*case.decisions, *((name, case.kind) for name in by_claim)}
        shown |= coverage.features(case.data) if case.kind == "valid" else set()
        if not shown <= seen:
            seen |= shown
            needed.add(case.id)
    needed = {ancestor for name in needed if name in suite.cases for ancestor in lineage(suite.cases, name)}
    for case in filter(touches_defect, [suite.cases[name] for name in needed]):
        for subject in (*case.covers, *case.decisions):
            sound = [
                other for other in suite.covering(subject) if other.kind == case.kind and not touches_defect(other)
            ]
            if sound and needed.isdisjoint(other.id for other in sound):
                needed.update(lineage(suite.cases, min(sound, key=lambda other: other.derived).id))
    return needed


def remove_later_versions(checkout, suite):
    """So that the tests hold whatever versions and releases the project has."""
    later = {*suite.elsewhere, *(name.removeprefix("statement.") for name in suite.spec.elsewhere)}
    for path in checkout.root.glob("spec/*.yaml"):
        entries = re.split(r"(?m)^(?=  - (?:id|name): |\w)", path.read_text(encoding="utf-8"))
        text = "".join(entry for entry in entries if "\n    since: " not in entry)
        text = re.sub(r"(?m)^ +- \{word: .*since: .*\n", "", text)
        for name in later:
            text = re.sub(rf", {re.escape(name)}(?=[,\]])", "", text)
        path.write_text(text, encoding="utf-8")
    for path in checkout.root.glob("decisions/*.yaml"):
        if path.stem in suite.spec.elsewhere:
            path.unlink()
    text = checkout.read("spec/format.yaml")
    text = re.sub(r"(?m)^versions:\n(  .*\n)+", f'versions:\n  - version: "{FIRST_VERSION}"\n', text)
    text = re.sub(r'(?m)^revision: ".*"', 'revision: "1.0"', text)
    checkout.write("spec/format.yaml", re.sub(r"(?m)^(releases:\n  - .*\n)(  - .*\n)*", r"\1", text))
    assert load_spec(checkout.root).requirements.keys() == suite.spec.requirements.keys()


@pytest.fixture(scope="session")
def prepared(tmp_path_factory, whole_suite):
    checkout = SmallCheckout(copy_checkout(tmp_path_factory.mktemp("gate") / "a checkout é", cases=False))
    needed = needed_cases(whole_suite)
    checkout.keep_cases(ROOT, needed.__contains__)
    for path in [ROOT / "cases/mutants.yaml", *ROOT.glob("cases/*/*.mtgr")]:
        checkout.write(path.relative_to(ROOT), path.read_text(encoding="utf-8"))
    for case in (whole_suite.cases[name] for name in needed if whole_suite.cases[name].kind == "valid"):
        checkout.write(case.golden_path.relative_to(ROOT), case.golden_path.read_text(encoding="utf-8"))
    remove_later_versions(checkout, whole_suite)
    checkout.append(COMPARISON, FEWER_RECORDS)
    compileall.compile_dir(checkout.root / "harness", quiet=1)
    checkout.write(".gitignore", "__pycache__/\n")
    checkout.git("init", "-q", "-b", "main")
    return checkout, checkout.commit()


@pytest.fixture
def checkout(prepared):
    """The repository as it was made. Its code stays compiled."""
    checkout, first = prepared
    checkout.git("checkout", "-q", "-f", "-B", "main", first)
    checkout.git("clean", "-q", "-f", "-d")
    for ref in checkout.git("for-each-ref", "--format=%(refname)").split():
        if ref != "refs/heads/main":
            checkout.git("update-ref", "-d", ref)
    return checkout
