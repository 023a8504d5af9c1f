"""Decisions, and citations of the Comprehensive Rules."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.yamlfile import Mapping

CaughtBy = Literal["rejection", "warning", "document", "state", "unobservable"]


@dataclass(frozen=True)
class Verification:
    """Where a quote was last found."""

    edition: str
    rule: str
    """The rule's number in that edition."""
    digest: str
    """Of the rule's whole text in that edition."""
    seal: str
    """Of the citation itself, so that an edit shows with no edition at hand."""


@dataclass(frozen=True)
class Citation:
    rule: str
    edition: str
    quote: str
    ours: bool
    """Whether this project chose the quote, rather than the decision."""
    verified: Verification | None
    decision: str | None
    requirements: tuple[str, ...]
    where: Location


@dataclass(frozen=True)
class Item:
    id: str
    says: str
    example: str
    """Statements that the item accepts, or nothing."""
    requirements: tuple[str, ...]
    where: Location


@dataclass(frozen=True)
class Alternative:
    """A design that the decision rejected, and how the suite catches a program that follows it."""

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
    outcome_only: bool
    context: str | None
    items: tuple[Item, ...]
    rejected: tuple[Alternative, ...]
    citations: tuple[Citation, ...]
    consequences: tuple[str, ...]
    where: Location

    @property
    def requirements(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(requirement for item in self.items for requirement in item.requirements))


def build_decision(data: Mapping) -> Decision:
    return Decision(
        id=data["id"],
        title=data["title"],
        status=data["status"],
        outcome_only=data.get("outcome_only", False),
        context=data.get("context"),
        items=tuple(_item(item) for item in data["items"]),
        rejected=tuple(_alternative(alternative) for alternative in data.get("rejected", ())),
        citations=tuple(build_citation(citation, data["id"]) for citation in data.get("citations", ())),
        consequences=tuple(data.get("consequences", ())),
        where=data.where("id"),
    )


def build_citation(data: Mapping, decision: str | None = None) -> Citation:
    return Citation(
        rule=data["rule"],
        edition=data["edition"],
        quote=data["quote"],
        ours=data.get("ours", decision is None),
        verified=Verification(**data["verified"]) if "verified" in data else None,
        decision=decision,
        requirements=tuple(data.get("requirements", ())),
        where=data.where(),
    )


def _item(data: Mapping) -> Item:
    return Item(data["id"], data["says"], data.get("example", ""), tuple(data["requirements"]), data.where())


def _alternative(data: Mapping) -> Alternative:
    try:
        shows = json.loads(data["shows"]) if "shows" in data else None
    except json.JSONDecodeError as error:
        raise InputError(f"`shows` is not valid JSON: {error.msg}", data.where("shows")) from None
    return Alternative(
        data["id"], data["says"], data.get("reason"), data["caught_by"], data.get("case"), shows, data.where()
    )
