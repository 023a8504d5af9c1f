"""Decisions, with their items, their alternatives and what later amended them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.citations import Citation
from mtgr_conformance.spec.yamlfile import YamlMapping

CaughtBy = Literal["rejection", "warning", "document", "state", "unobservable"]


@dataclass(frozen=True)
class Item:
    id: str
    says: str
    example: str
    """Statements that the item accepts, or nothing."""
    requirements: tuple[str, ...]
    where: Location
    amends: tuple[str, ...] = ()
    """The earlier decisions, items or alternatives whose substance it changes."""
    weakens: tuple[str, ...] = ()
    """The binding cases that it removes, opens or loosens."""
    unobservable: str | None = None
    """Why no check and no rule for writers can tell whether a record keeps to the item."""
    shown_by: tuple[dict[str, Any], ...] = field(default=(), hash=False)
    """The tags, rule causes or statements by which a game shows the item."""


@dataclass(frozen=True)
class Erratum:
    """A correction made to a decision's text after the decision was accepted."""

    date: str
    says: str


@dataclass(frozen=True)
class Amendment:
    """An item of a later decision that changes an earlier decision."""

    target: str
    """The ID of the earlier decision, or of the item or alternative that is changed."""
    decision: str
    item: str
    says: str
    since: str | None
    """The version of the format from which the change holds, which may be later than the one that is loaded."""


@dataclass(frozen=True)
class Alternative:
    """A design that a decision did not take, and how the suite catches a program that follows it."""

    id: str
    says: str
    reason: str | None
    caught_by: CaughtBy
    case: str | None
    shows: dict[str, Any] | None
    """For `document` and `state`: members that some body line or object of the golden has. False means absent."""
    where: Location


@dataclass(frozen=True)
class Decision:
    id: str
    title: str
    status: str
    since: str | None
    """The version of the format in which it takes effect, if that is not the first."""
    retold: bool
    """Whether its sentences and examples are this project's retelling, and not the maintainers' text."""
    outcome_only: bool
    """Whether only its outcome is known. The title is then this project's too."""
    context: str | None
    items: tuple[Item, ...]
    rejected: tuple[Alternative, ...]
    """What its authors weighed and rejected."""
    ruled_out: tuple[Alternative, ...]
    """What its outcome excludes. Nobody is known to have weighed these."""
    citations: tuple[Citation, ...]
    consequences: tuple[str, ...]
    errata: tuple[Erratum, ...]
    where: Location
    amendments: tuple[Amendment, ...] = ()

    @property
    def by(self) -> Literal["standard", "suite"]:
        """Whose decision it is: the standard's maintainers', or this project's."""
        return "suite" if self.id.startswith("S") else "standard"

    @property
    def alternatives(self) -> tuple[Alternative, ...]:
        return self.rejected + self.ruled_out

    @property
    def parts(self) -> tuple[Item | Alternative, ...]:
        return (*self.items, *self.alternatives)

    @property
    def part_ids(self) -> list[str]:
        return [part.id for part in self.parts]

    @property
    def requirements(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(requirement for item in self.items for requirement in item.requirements))

    @property
    def superseded_by(self) -> list[str]:
        """For a superseded decision: the decisions that amend it as a whole, or else those that amend its parts."""
        if self.status != "superseded":
            return []
        return list(dict.fromkeys(later.decision for later in self.amendments_of(self.id) or self.amendments))

    def amendments_of(self, target: str) -> list[Amendment]:
        """The amendments that name this ID, which is the decision's own or that of one of its parts."""
        return [amendment for amendment in self.amendments if amendment.target == target]


def build_decision(data: YamlMapping, citations: tuple[Citation, ...]) -> Decision:
    decision = Decision(
        id=data["id"],
        title=data["title"],
        status=data["status"],
        since=data.get("since"),
        retold=data.get("retold", data["by"] == "standard"),
        outcome_only=data.get("outcome_only", False),
        context=data.get("context"),
        items=tuple(_item(item) for item in data["items"]),
        rejected=tuple(_alternative(alternative) for alternative in data.get("rejected", ())),
        ruled_out=tuple(_alternative(alternative) for alternative in data.get("ruled_out", ())),
        citations=citations,
        consequences=tuple(data.get("consequences", ())),
        errata=tuple(Erratum(erratum["date"], erratum["says"]) for erratum in data.get("errata", ())),
        where=data.where("id"),
    )
    _check_identity(decision, data)
    return decision


def with_amendments(decision: Decision, every_decision: Sequence[Decision]) -> Decision:
    """The decision with what others amend in it. A proposed or rejected decision amends nothing."""
    own_ids = {decision.id, *decision.part_ids}
    amendments = (
        Amendment(target, other.id, item.id, item.says, other.since)
        for other in every_decision
        if other.status in ("accepted", "superseded")
        for item in other.items
        for target in item.amends
        if target in own_ids
    )
    return replace(decision, amendments=tuple(amendments))


def _check_identity(decision: Decision, data: YamlMapping) -> None:
    if data.path.stem != decision.id:
        raise InputError(f"decision {decision.id} belongs in a file named {decision.id}.yaml", decision.where)
    if data["by"] != decision.by:
        cause = 'IDs such as "0020" go with `by: standard`, and IDs such as "S0001" with `by: suite`'
        raise InputError(cause, data.where("by"))
    for part in decision.parts:
        if not part.id.startswith(f"{decision.id}."):
            raise InputError(f"`{part.id}` must start with its decision's ID, {decision.id}", part.where)


def _item(data: YamlMapping) -> Item:
    return Item(
        id=data["id"],
        says=data["says"],
        example=data.get("example", ""),
        requirements=tuple(data["requirements"]),
        where=data.where(),
        amends=tuple(data.get("amends", ())),
        weakens=tuple(data.get("weakens", ())),
        unobservable=data.get("unobservable"),
        shown_by=tuple(data.get("shown_by", ())),
    )


def _alternative(data: YamlMapping) -> Alternative:
    try:
        shows = json.loads(data["shows"]) if "shows" in data else None
    except (ValueError, RecursionError) as error:
        raise InputError(f"`shows` is not valid JSON: {error}", data.where("shows")) from None
    if "shows" in data and not isinstance(shows, dict):
        raise InputError("`shows` is a JSON object", data.where("shows"))
    return Alternative(
        data["id"], data["says"], data.get("reason"), data["caught_by"], data.get("case"), shows, data.where()
    )
