"""An accepted decision's substance, and a requirement's basis, change only by a later decision or a recorded reason."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from mtgr_conformance.errors import InputError
from mtgr_conformance.gate.edits import Edit
from mtgr_conformance.gate.findings import GateFault, digest_of, entry_to_add
from mtgr_conformance.gate.sentences import Speller
from mtgr_conformance.spec import Decision, Item, Spec
from mtgr_conformance.spec.yamlfile import read_yaml

_PARTS = ("items", "rejected", "ruled_out")
_BINDING_STATUSES = ("accepted", "superseded")


class Amendments:
    """What was decided, and what was changed in earlier decisions, since the base."""

    def __init__(self, edits: list[Edit], base_root: Path, specs: list[Spec]) -> None:
        """`specs` has one for each version of the format."""
        self._edits = edits
        self._base_root = base_root
        self._format = specs[0].format
        self._speller = Speller(base_root, specs[0].root)
        self._decisions = {name: decision for spec in specs for name, decision in spec.decisions.items()}

    @cached_property
    def links(self) -> dict[str, set[str]]:
        """By fresh item: the requirements that it links."""
        decisions = {decision.id: decision for decision, _ in self.fresh_items}.values()
        return {item.id: links for it in decisions for item, links in zip(it.items, links_as_written(it), strict=True)}

    @cached_property
    def fresh_items(self) -> list[tuple[Decision, Item]]:
        """The items that are new, or changed in substance. All those of a decision that was not accepted are new."""
        touched = {edit.steps[1] for edit in self._substantial if edit.steps[:1] == ("items",) and edit.steps[1:]}
        edited = {edit.name for edit in self._edits if edit.kind == "decision"}
        return [
            (decision, item)
            for name, decision in self._decisions.items()
            for item in decision.items
            if name in edited and (item.id in touched or self._before(name).get("status") != "accepted")
        ]

    def newly_named(self, key: str) -> Iterator[tuple[Decision, Item, str]]:
        """Each name under `amends` or `weakens` of an accepted decision, unless it stood there in the base."""
        for decision, item in self.fresh_items:
            before = self._before(decision.id)
            items = before.get("items", ()) if before.get("status") == "accepted" else ()
            used = {name for it in items for name in it.get(key, ())}
            if decision.status == "accepted":
                yield from ((decision, item, name) for name in getattr(item, key) if name not in used)

    def faults(self) -> Iterator[GateFault]:
        guarded: dict[str, list[Edit]] = {}
        for edit in self._substantial:
            if self._before(edit.name).get("status") in _BINDING_STATUSES and not self._is_amended(edit):
                guarded.setdefault(edit.name, []).append(edit)
        for edit in filter(None, map(_edit_to_basis, self._edits)):
            if not self._is_basis_decided(edit):
                guarded.setdefault(edit.name, []).append(edit)
        old_entries = read_yaml(self._base_root / "spec" / "format.yaml").get("amended", ())
        recorded = {(it["id"], it["digest"]) for it in self._format["amended"] if it not in old_entries}
        for name, edits in guarded.items():
            digest = digest_of(sorted(([*edit.steps, edit.action, edit.after] for edit in edits), key=repr))
            if (name, digest) not in recorded:
                cause = f"{_lack(name, edits)}, or a reason under `amended` in spec/format.yaml"
                yield GateFault(edits[0].where, cause, entry_to_add(id=name, digest=digest))

    @cached_property
    def _substantial(self) -> list[Edit]:
        return [edit for edit in self._edits if edit.kind == "decision" and self._is_substantial(edit)]

    def _is_substantial(self, edit: Edit) -> bool:
        if edit.action == "reordered" or edit.steps[:1] == ("context",):
            return False
        if edit.steps[:1] == ("citations",):
            # Moving a citation to another edition decides nothing, and one of our own choice is not the decision's.
            if len(edit.steps) > 2:
                return edit.steps[2] == "ours" or (edit.steps[2] == "quote" and not self._is_ours(edit))
            cited = edit.after or edit.before or []
            return not all(it.get("ours") for it in (cited if isinstance(cited, list) else [cited]))
        is_reworded = edit.is_sentence and edit.action == "changed"
        return not (is_reworded and self._speller.only_respells(edit.before, edit.after))

    def _is_ours(self, edit: Edit) -> bool:
        return all(it.get("ours") for it in self._before(edit.name)["citations"] if it["rule"] == edit.steps[1])

    def _is_amended(self, edit: Edit) -> bool:
        names = {edit.name, *(edit.steps[1:2] if edit.steps and edit.steps[0] in _PARTS else ())}
        return any(name in names and self._is_later(it, edit.name) for it, _, name in self.newly_named("amends"))

    def _is_later(self, decision: Decision, other: str) -> bool:
        return decision.id != other and self._before(decision.id).get("status") != "accepted"

    def _is_basis_decided(self, edit: Edit) -> bool:
        """The basis `decision` claims the maintainers' full text, which only one of their decisions can give."""
        return any(
            decision.status == "accepted"
            and edit.name in self.links[item.id]
            and (edit.after != "decision" or (decision.by == "standard" and not decision.outcome_only))
            for decision, item in self.fresh_items
        )

    def _before(self, decision: str) -> dict[str, Any]:
        return self._old_decisions.get(decision, {})

    @cached_property
    def _old_decisions(self) -> dict[str, dict[str, Any]]:
        names = {edit.name for edit in self._edits if edit.kind == "decision"}
        paths = (path for path in self._base_root.glob("decisions/*") if path.stem in names)
        try:
            return {path.stem: read_yaml(path) for path in paths}
        except InputError as error:
            raise InputError(f"a decision of the base cannot be read: {error.cause}") from None


def _edit_to_basis(edit: Edit) -> Edit | None:
    """A new requirement that claims the maintainers' text raises its basis as much as an old one does."""
    if edit.kind == "requirement" and not edit.steps and edit.action == "added" and edit.after["basis"] == "decision":
        return edit._replace(steps=("basis",), after="decision")
    return edit if edit.kind == "requirement" and edit.steps == ("basis",) else None


def links_as_written(decision: Decision) -> list[set[str]]:
    """For each item. The loader leaves out a requirement that the decision ends, since its version lacks that."""
    return [set(item["requirements"]) for item in read_yaml(decision.where.path)["items"]]


def _lack(name: str, edits: list[Edit]) -> str:
    if edits[0].kind == "requirement":
        change = f"the basis of {name} goes from `{edits[0].before or 'none'}` to `{edits[0].after}`"
        whose = "the maintainers' decisions" if edits[0].after == "decision" else "an accepted decision"
        return f"{change}; that needs a new item of {whose} that links it"
    what = ", ".join(dict.fromkeys(" ".join(it.steps[1:] if it.steps[1:] else it.steps) or "all" for it in edits))
    return f"accepted decision {name} changes in substance ({what}); that needs a later decision that `amends` it"
