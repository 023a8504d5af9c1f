"""The checks that are never off, at each place that names an object, where something else on the line may hide a fault.

The written cases have the plain faults. These games have a gap and every waiver, so no other check applies.
"""

from collections.abc import Iterator
from functools import partial

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived.boards import ANCHOR, BATTLEFIELD, BY_UNKNOWN, COUNTER, OWNER
from mtgr_conformance.cases.derived.faults import WrongLine, last_line, right_and_wrong
from mtgr_conformance.cases.derived.phrases import Json, with_value
from mtgr_conformance.cases.derived.records import Family
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.cases.derived.statements import Site
from mtgr_conformance.cases.derived.table import Table

_TOPIC = "derived-reference/"
_NAMELESS, _ENDED, _EFFECT, _ABILITY, _NEXT = (f"#{number}" for number in range(2, 7))
_LAND: Json = {"types": ["land"]}
_REPLACED = {"event": "pass", "keyframe-entry": "keyframe-effect", "stack-entry": "stack-ability"}
"""For each group of statements, the line whose place they take."""
_OWN_IDS = {"keyframe-effect": _EFFECT, "stack-ability": _ABILITY}
# Each of these would touch an open point: by an object with no name, and by one that is linked to itself.
_NEEDS_A_NAME = ("transform",)
_LINKS = ("attach",)
_LISTED = "keyframe-object"
"""It is about the object that has ended, since a second entry for another would touch an open point."""
LIKE_HYPOTHETICAL = ("validate.syntax", "check.introduced", "check.cause-introduced")
_ALSO = {"identify": ("check.identify",)}


def families(sources: Sources) -> Iterator[Family]:
    for group in _REPLACED:
        yield Family(_TOPIC + group, partial(_cases, sources, group))


def _cases(sources: Sources, group: str) -> Iterator[Case]:
    table = Table(sources)
    anchor, _, ended = (
        table.new("card", OWNER, BATTLEFIELD, it, _LAND) for it in (ANCHOR["name"], None, ANCHOR["name"])
    )
    table.end(ended)
    table.new_of("effect", anchor, OWNER, {})
    if group == "keyframe-entry":
        table.resync()
    else:
        table.new_of("ability", anchor, OWNER, {"kind": "activated"})
        table.lines += [(2, sources.gap), (2, {"type": "pass", "player": OWNER})]
    game = sources.with_every_waiver(table.games()[-1] if group == "stack-entry" else table.game())
    at, _ = last_line(game, type=_REPLACED[group])
    faults = (
        WrongLine(f"{name}-{how}", check, at, line, also=_ALSO.get(name, ()) + also)
        for name, statement in sources.spec.statements.items()
        if statement.group == group
        for rule in (_of_ids, _of_blanks, _of_ending)
        for how, check, line, also in rule(sources, name)
    )
    return right_and_wrong(sources, _TOPIC + group, game, faults)


_Fault = tuple[str, str, Json, tuple[str, ...]]
"""How it is wrong, its check, the line, and the other checks that are fair."""


def _sound(site: Site) -> Json:
    """The site's line, with what the checks ask of it."""
    statement, line = site.statement, {"type": site.statement.type, **site.fields}
    line = {key: it for key, it in line.items() if key != "text"}  # After a source with no name, a text is open.
    line |= {"counter": COUNTER} if "counter" in line else {}
    line |= BY_UNKNOWN if statement.cause == "required" else {}
    line |= {"id": _OWN_IDS.get(statement.name, _NEXT)} if "id" in line else {}
    line |= {"of": {"id": _ABILITY}} if statement.name == "new-ability-copy" else {}
    line |= {"object": ANCHOR | {"id": _ENDED}} if statement.name == _LISTED else {}
    return _LAND | line if BATTLEFIELD in (line.get("zone"), line.get("to")) or line["type"] == "play" else line


def _of_ids(sources: Sources, name: str) -> Iterator[_Fault]:
    statement, sites = sources.spec.statements[name], sources.statements.sites(name)
    named = {site.piece.path[:-1] for site in sites if site.piece.path[1:][-1:] == ("name",)}
    for site in (it for it in sites if it.piece.text.startswith("#") and it.piece.path != ("id",)):
        has_name = site.piece.path[:-1] in named
        naming = partial(_naming, site, has_name)
        if name.startswith("new-"):
            yield f"{site.name}-its-own", "check.introduced", naming(_NEXT, None), ("check.name",)
        if statement.cause == "required" and name != "new-ability-copy":
            line = naming(_ENDED, ANCHOR["name"]) | {"cause": {"object": _ENDED}}
            yield f"{site.name}-ended-and-the-cause", "check.not-ended", line, ()
        if has_name and statement.group != "event":
            yield f"{site.name}-ended-and-misnamed", "check.name", naming(_ENDED, "B"), ()
        if has_name and name not in (*_NEEDS_A_NAME, _LISTED):
            yield f"{site.name}-empty-name", "check.name-needless", naming(_NAMELESS, ""), ()
        if has_name and site.piece.path[0] != "object" and "object" in site.fields and name not in _LINKS:
            yield f"{site.name}-named-again", "check.name", naming(ANCHOR["id"], "B"), ()


def _naming(site: Site, has_name: bool, id_: str, name: str | None) -> Json:
    reference = {"id": id_} | ({} if name is None else {"name": name})
    path, value = (site.piece.path[:-1], reference) if has_name else (site.piece.path, id_)
    return dict(with_value(_sound(site), path, value))


def _of_blanks(sources: Sources, name: str) -> Iterator[_Fault]:
    """A value that is empty, zero or unknown is still there."""
    for site in sources.statements.sites(name):
        path, line = site.piece.path, _sound(site)
        if path == ("face",) and name != _LISTED:
            unknown = {"object": {"id": _NAMELESS}} if "object" in line else {}
            line = {key: it for key, it in line.items() if key != "name"} | unknown
            yield "empty-face-of-unknown", "check.face-of-unknown", line | {"face": ""}, ()
        if path == ("counter",):
            yield "poison-to-zero", "check.counter-poison", line | {"counter": "poison", "old": 0, "new": 0}, ()
        if path == ("pt", "power") and name == _LISTED:
            yield "unknown-pt-of-land", "check.pt-needless", line | {"pt": "?"}, ()


def _of_ending(sources: Sources, name: str) -> Iterator[_Fault]:
    """A cause that may be left out is often checked by other code than one that is required."""
    statement = sources.spec.statements[name]
    if statement.cause != "optional":
        return
    line = _sound(sources.statements.sites(name)[0])
    causes = {"player": ("C", "check.cause-player")}
    causes |= dict.fromkeys(("object", "cost"), (_NEXT, "check.cause-introduced"))
    kinds = statement.cause_kinds or causes
    for kind, (value, check) in causes.items():
        if kind in kinds:
            yield f"by-unknown-{kind}", check, line | {"cause": {kind: value}}, ()
    for at in (2, 3) if "object" in kinds else ():
        replacements = with_value([ANCHOR["id"]] * 4, (at,), "#h1")
        wrong = line | {"cause": {"object": ANCHOR["id"]}, "replacements": replacements}
        yield f"hypothetical-replacement-{at + 1}", "check.hypothetical", wrong, LIKE_HYPOTHETICAL
