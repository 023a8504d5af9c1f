"""Citations of the Comprehensive Rules, and the record of where each cited rule is now."""

import json
from dataclasses import astuple, dataclass, replace
from hashlib import sha256
from pathlib import Path

from mtgr_conformance.errors import Location
from mtgr_conformance.spec.schemas import data_file
from mtgr_conformance.spec.yamlfile import YamlMapping

CITATIONS_FILE = Path("spec", "citations.yaml")
"""The citations that belong to no decision."""
VERIFIED_FILE = Path("spec", "verified.yaml")
"""Where each cited rule was last found. `cr update` writes it."""


@dataclass(frozen=True)
class Verification:
    """A cited rule, as it is in the last edition in which it was found."""

    edition: str
    rule: str
    under: str
    """The heading over the rule, which tells apart rules that read alike."""
    digest: str
    """A digest of the rule's whole text."""
    words: str | None = None
    """What the rule says in place of the quote, if it has been reworded."""
    gone_in: str | None = None
    """The edition from which on the rule no longer exists, if it has been removed."""


@dataclass(frozen=True)
class Citation:
    """A quote as its author made it. A new edition changes only `verified`."""

    rule: str
    edition: str
    quote: str
    ours: bool
    """Whether this project chose the quote, rather than the decision."""
    verified: Verification | None
    """None if the citation is new, or was edited since `cr update` last ran."""
    decision: str | None
    requirements: tuple[str, ...]
    where: Location

    @property
    def name(self) -> str:
        """As `0020:703.4f`, or `spec:704.5j` for a citation in spec/citations.yaml."""
        return f"{self.decision or 'spec'}:{self.rule}"

    @property
    def current_rule(self) -> str:
        return self.verified.rule if self.verified else self.rule

    @property
    def current_words(self) -> str:
        return (self.verified and self.verified.words) or self.quote

    def checksum(self, verified: Verification) -> str:
        """Ties a verification to this citation, so that an edit to either shows with no edition at hand."""
        return short_hash(json.dumps([self.name, self.edition, self.quote.split(), *astuple(verified)]))


def rule_number(typed: str) -> str:
    """The number in what a person typed, such as `CR 704.5J.` or `rule 704`."""
    return typed.lower().strip().removeprefix("cr").removeprefix("rule").strip(" .")


def short_hash(text: str) -> str:
    return sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


class CitationReader:
    """Builds the citations of a checkout, each with its entry in `VERIFIED_FILE`."""

    def __init__(self, root: Path, thorough: bool, schemas: Path) -> None:
        # A decision may quote one rule twice, so a name can have several entries.
        self._entries: dict[str, list[tuple[str, Verification]]] = {}
        if (root / VERIFIED_FILE).exists():
            with data_file(root / VERIFIED_FILE, "verified", thorough, schemas) as data:
                for entry in data["rules"]:
                    entries = self._entries.setdefault(entry["citation"], [])
                    entries.append((entry["found"]["checksum"], _verification(entry)))

    def citations_in(self, holder: YamlMapping) -> tuple[Citation, ...]:
        """The citations of a decision's file, or of `CITATIONS_FILE`."""
        return tuple(self._citation(data, holder.get("id")) for data in holder.get("citations", ()))

    def _citation(self, data: YamlMapping, decision: str | None) -> Citation:
        citation = Citation(
            rule=data["rule"],
            edition=data["edition"],
            quote=data["quote"],
            ours=data.get("ours", decision is None),
            verified=None,
            decision=decision,
            requirements=tuple(data.get("requirements", ())),
            where=data.where(),
        )
        for checksum, verified in self._entries.get(citation.name, ()):
            if checksum == citation.checksum(verified):
                return replace(citation, verified=verified)
        return citation


def _verification(entry: YamlMapping) -> Verification:
    return Verification(
        edition=entry["found"]["edition"],
        rule=entry["rule"],
        under=entry["under"],
        digest=entry["digest"],
        words=entry.get("words"),
        gone_in=entry.get("gone_in"),
    )
