"""The gate: a working tree held to itself, and then to its base."""

from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path

from mtgr_conformance.cases import Suite, load_suite
from mtgr_conformance.citations import citation_faults
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate import needs, tree
from mtgr_conformance.gate.base import Base, opened_base
from mtgr_conformance.gate.changes import Classifier
from mtgr_conformance.gate.edits import edits_between
from mtgr_conformance.gate.evidence import Comparison
from mtgr_conformance.gate.findings import Fault, Findings, Update
from mtgr_conformance.gate.git import Repository
from mtgr_conformance.gate.outline import outline
from mtgr_conformance.generate import builder_for, reader_of, reader_through
from mtgr_conformance.mutate.mutants_file import load_mutants_file
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import AdapterError
from mtgr_conformance.workers import worker_pool


def run_gate(root: Path, ref: str | None = None, update: bool = False, rules: Path | None = None) -> Findings:
    """Judge the checkout at `root`, whose code must be the code that is running."""
    repository = Repository(root)
    findings = Findings(root, repository.base(ref))
    changed = repository.changed_since(findings.base.id)
    with ExitStack() as stack:
        base = stack.enter_context(opened_base(repository, findings.base)) if changed else None
        try:
            suite = load_suite(root, thorough=True)
            reference = Reference(suite.spec)
            load_mutants_file(suite.spec)
        except InputError as error:
            findings.faults = tree.load_faults(root, error)
            return findings
        findings.cases, findings.changes = len(suite.cases), []
        findings.revisions = (suite.spec.revision, suite.spec.revision)
        citations = [Fault(*fault) for fault in citation_faults(suite.spec, rules)]
        pending = stack.enter_context(worker_pool(1)).submit(tree.tree_findings, root, update)
        if update:
            pending.result()  # The comparison reads the goldens.
        if base:
            _judge_edit(findings, suite, reference, base, any(name.startswith("harness/") for name in changed))
        findings.updates = [found for found in pending.result() if isinstance(found, Update)]
        findings.faults += [*citations, *(found for found in pending.result() if isinstance(found, Fault))]
    findings.faults = list(dict.fromkeys(findings.faults))
    return findings


def _judge_edit(findings: Findings, suite: Suite, reference: Reference, base: Base, code_changed: bool) -> None:
    old, new = base.outline, outline(suite)
    findings.revisions = (old["format"]["revision"], suite.spec.revision)
    edits = edits_between(old["requirements"], new["requirements"])
    changes = []
    if code_changed or not edits.same_data:
        try:
            with base.adapter() as adapter:
                readers = (lru_cache(16)(reader) for reader in (reader_through(adapter), reader_of(reference)))
                comparison = Comparison(base, suite, builder_for(suite, reference), *readers)
                changes = list(
                    Classifier(comparison, edits, code_changed).changes(comparison.evidence(edits, code_changed))
                )
        except AdapterError as error:
            raise base.refusal(error.cause) from None
        except InputError as error:
            findings.faults.append(Fault(error.where or Location(findings.root), error.cause))
            findings.changes = None
            return
        findings.compared = comparison.count
    findings.changes = changes
    findings.faults += [
        *(fault for change in changes for fault in needs.change_faults(change, old, new, suite.spec)),
        *needs.revision_faults(old, suite.spec, changes),
        *needs.identity_faults(old, new, suite, changes),
    ]
