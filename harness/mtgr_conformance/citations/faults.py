"""What the gate holds against the citations."""

from pathlib import Path

from mtgr_conformance.citations.describe import explanation
from mtgr_conformance.citations.library import Library, edition_files
from mtgr_conformance.citations.seal import standing_verification
from mtgr_conformance.citations.verify import verify
from mtgr_conformance.errors import Location
from mtgr_conformance.spec import Citation, Spec


def citation_faults(spec: Spec, rules: Path | None) -> list[tuple[Location, str]]:
    """Each citation that was edited or never verified or, given editions, that is not `ok` on the newest."""
    if rules is None:
        return [(cited.where, _unsealed(cited)) for cited in spec.citations if not standing_verification(cited)]
    library = Library(edition_files(rules))
    return [
        (
            found.citation.where,
            f"citation {found.citation.name} is {found.status} on {found.edition}: {explanation(found)}",
        )
        for found in verify(spec.citations, library, library.dates[-1])
        if found.status != "ok"
    ]


def _unsealed(citation: Citation) -> str:
    what = "was edited since it was last verified" if citation.verified else "has never been verified"
    return f"citation {citation.name} {what}; run `mtgr-conform cr update --rules PATH`"
