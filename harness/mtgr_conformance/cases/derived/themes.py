"""The moves that bear on each part of the state, of which series.py plays every short series."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from mtgr_conformance.cases.derived import moves
from mtgr_conformance.cases.derived.boards import BATTLEFIELD, LIBRARY, STACK
from mtgr_conformance.cases.derived.moves import ANY, CREATURE, PASSAGES, Start, Step, made, to
from mtgr_conformance.cases.derived.phrases import Json
from mtgr_conformance.cases.derived.table import BY_RESOLVING, Table

_PLACES: list[Json] = [{"place": "top"}, {"place": "bottom"}, {"place": "bottom", "random": True}]
_PLACES += [{"place": "top", "nth": nth} for nth in (2, 3, 5, 6, 7)]
_FROM_LIBRARY = [
    to("hand", clauses={"as": "draw"}),
    to("graveyard", clauses={"as": "mill"}),
    to("exile"),
    moves.CAST,
    moves.PLAY,
]
_LIBRARY_MOVES: list[Step] = [
    partial(moves.library_move, start, step)
    for start in (None, *product(("top", "bottom"), (1, 2)))
    for step in (*(to(LIBRARY, clauses=it) for it in _PLACES), *(_FROM_LIBRARY if start else ()))
]
_FAR_ENDS = (("bottom", 3), ("top", 2), ("top", 3))
_AT_FAR_ENDS: list[Step] = [
    partial(moves.library_move, start, step)
    for start in _FAR_ENDS[::2]
    for step in (*(to(LIBRARY, clauses=it) for it in _PLACES[:2]), *_FROM_LIBRARY[:3:2])
]
_GOADERS: list[Start] = [
    *(made(kind, BATTLEFIELD) for kind in moves.KINDS),
    *(made(ANY, zone) for zone in ("graveyard", "exile", STACK)),
    made("hidden", "hand", None),
    moves.ability,
    moves.copied_ability,
    lambda table, owner: table.new_of("effect", table.things[0], owner, {}),
    lambda table, owner: table.new_emblem(owner, "."),
]
_SPECIAL_ZONES = ("hand", LIBRARY, BATTLEFIELD, STACK)
_SPECIAL_PASSAGES = (to("exile", clauses=BY_RESOLVING), to(BATTLEFIELD), moves.CAST)
_OPPOSED = ("+1/+1", "-1/-1")
_HALVES = (("F", "F"), ("F", ""), ("", "B"), ("F", "B // C"), ("F//B",), ("F", "// B"))
_ENTERING: list[Json] = [
    face | tapped | attacking | types
    for face, tapped, attacking, types in product(
        ({}, {"face": "Back"}),
        ({}, {"tapped": True}),
        ({}, {"attacking": {"player": "B"}}),
        (CREATURE, {"types": "?"}),
    )
]


class Theme(NamedTuple):
    about: str
    covers: str
    """The requirements of replay that it is about, without `replay.`."""
    starts: Sequence[Start]
    steps: Sequence[Step]
    longest: int
    pauses: bool = True
    """Whether it is also played with keyframes before the last step of each series."""
    library: int | None = None
    """The size of the libraries, if each series needs one to itself."""
    in_state: bool = True
    """Whether a state shows what the steps do. If not, only the twin is needed."""

    @property
    def requirements(self) -> list[str]:
        return [f"replay.{it}" for it in self.covers.split()]


THEMES = {
    "names": Theme(
        "copying, identifying, transforming and leaving the battlefield",
        "become-copy zone-name transform",
        [
            made(ANY, BATTLEFIELD, face="Front"),
            made("token", BATTLEFIELD, None),
            moves.after(made("hidden", "hand", None), moves.PLAY),
        ],
        [*(partial(moves.become_copy, it) for it in (0, 1)), moves.identify, Table.transform, to("hand"), moves.PLAY],
        3,
    ),
    "copies": Theme(
        "a copied name or another controller, and each change of zone",
        "zone-name entry-player library-owner",
        [made(ANY, BATTLEFIELD)],
        [partial(moves.become_copy, 0), moves.control, partial(moves.copy, True), *PASSAGES.values()],
        2,
    ),
    "copies-elsewhere": Theme(
        "changes of zone of an object that became a copy off the battlefield",
        "become-copy zone-name",
        [moves.after(made(ANY, zone), partial(moves.become_copy, 0, anywhere=True)) for zone in ("graveyard", STACK)],
        [to("exile"), to(BATTLEFIELD), moves.CAST],
        2,
        pauses=False,
    ),
    "links": Theme(
        "the changes of zone of an object on which others depend",
        "zone-links zone-clears end",
        [partial(moves.with_dependants, made(ANY, zone)) for zone in (BATTLEFIELD, STACK, "exile", LIBRARY)],
        [*PASSAGES.values(), Table.end],
        1,
    ),
    "lost-links": Theme(
        "the other ways to end an object on which others depend",
        "end shuffle",
        [partial(moves.with_dependants, made(ANY, LIBRARY))],
        [partial(Table.end, verb="untracked"), Table.shuffle],
        1,
        pauses=False,
    ),
    "misreported": Theme(
        "changes of zone after a gap, whose lines name another zone than the one that the object leaves",
        "play-cast library-leave zone-name zone-links adventure",
        [
            partial(moves.with_dependants, made(ANY, STACK)),
            moves.after(made(ANY, BATTLEFIELD), partial(moves.become_copy, 0)),
            *(made(ANY, zone) for zone in ("hand", LIBRARY)),
            moves.after(made(ANY, "hand"), to(STACK, "cast", {"face": "Back"})),
            made(ANY, BATTLEFIELD, face="Back"),
        ],
        [partial(moves.misreported, *it) for it in product(_SPECIAL_ZONES, _SPECIAL_PASSAGES)],
        1,
        pauses=False,
    ),
    "adventures": Theme(
        "casting with each face, copying and resolving",
        "adventure zone-fields",
        [made(ANY, "hand")],
        [
            *(to(STACK, "cast", it) for it in ({"face": "Front"}, {"face": "Back"}, {"fused": True})),
            *(to(zone, clauses=BY_RESOLVING) for zone in ("exile", BATTLEFIELD)),
            partial(moves.copy, True),
        ],
        3,
    ),
    "adventurers": Theme(
        "resolving into exile, for each kind of object, with and without a link",
        "adventure",
        [moves.after(made(kind, "exile"), to(STACK, "cast", {"face": "Back"})) for kind in moves.KINDS],
        [to("exile", clauses=BY_RESOLVING | it) for it in ({}, {"with": "#1"}, {"as": "discard"})],
        1,
        pauses=False,
    ),
    "adventure-faces": Theme(
        "resolving into exile with each face of names whose halves are alike, empty or many",
        "adventure",
        [
            moves.after(made(ANY, "hand", " // ".join(halves)), to(STACK, "cast", {"face": face}))
            for halves in _HALVES
            for face in dict.fromkeys([*halves, *halves[-1].split(" // ")])
        ],
        [to("exile", clauses=BY_RESOLVING)],
        1,
        pauses=False,
    ),
    "faces": Theme(
        "transforming, from each face of names whose halves are alike, empty or many",
        "transform",
        [
            made(ANY, BATTLEFIELD, " // ".join(halves), **face)
            for halves in _HALVES
            for face in ({}, *({"face": it} for it in dict.fromkeys(halves)))
        ],
        [Table.transform],
        1,
        pauses=False,
    ),
    "entering": Theme(
        "entering the battlefield in each way, with each choice of clauses",
        "zone-fields new",
        [made("card", "hand")],
        [partial(moves.enters, *it) for it in product(("move", "play", "card", "token", "copy"), _ENTERING)],
        1,
        pauses=False,
    ),
    "goads": Theme(
        "goading, ending a goad and changing control",
        "goad end-goad",
        [made(ANY, BATTLEFIELD)],
        [*(partial(moves.goad, kind) for kind in ("player", "object")), moves.end_goad, moves.control],
        3,
    ),
    "goaders": Theme(
        "being goaded by each kind of object, and by its cost",
        "goad",
        [made(ANY, BATTLEFIELD)],
        [partial(moves.goad_by, *it) for it in product(_GOADERS, ("object", "cost"))],
        1,
        pauses=False,
    ),
    "counters": Theme(
        "setting and removing counters, and changing zone",
        "counters zone-clears",
        [made(ANY, "exile")],
        [*(partial(moves.counters, *it) for it in (("time", 2), ("time", 0), ("age", 3))), to("exile")],
        3,
    ),
    "opposed-counters": Theme(
        "setting counters that the rules of the game would cancel, by that rule",
        "counters",
        [moves.after(made(ANY, BATTLEFIELD), *(partial(moves.counters, it, 2) for it in _OPPOSED))],
        [partial(moves.by_rule, "sba", partial(moves.counters, *it)) for it in product(_OPPOSED, (0, 1, 3))],
        1,
        pauses=False,
    ),
    "costs": Theme(
        "changing a cost, and going to and from the stack",
        "zone-stack sets-object",
        [made(ANY, "hand")],
        [moves.cost, moves.CAST, to(STACK), to("graveyard")],
        3,
    ),
    "copied-costs": Theme(
        "changing a cost, copying, and going to the stack, from there or from the battlefield",
        "copy sets-object",
        [moves.after(made(ANY, zone), moves.cost) for zone in (STACK, BATTLEFIELD)],
        [moves.cost, partial(moves.copy, True), partial(moves.copy, False), to(STACK)],
        2,
        pauses=False,
        in_state=False,
    ),
    "choices": Theme(
        "choosing, targeting, copying and going to the stack again",
        "choices retarget copy zone-stack",
        [moves.after(made("card", STACK), moves.target, moves.choose)],
        [moves.choose, moves.target, partial(moves.copy, True), partial(moves.copy, False), to(STACK)],
        3,
        in_state=False,
    ),
    "retargets": Theme(
        "targeting and copying a spell or an ability",
        "retarget copy",
        [moves.after(it, moves.target, moves.choose, moves.target) for it in (made("card", STACK), moves.ability)],
        [moves.target, partial(moves.copy, True)],
        4,
        in_state=False,
    ),
    "libraries": Theme(
        "moves into, out of and within a library whose cards are known but for the middle one",
        "library-leave library-end library-nth",
        [partial(moves.in_library, list(product(("bottom", "top"), (2, 1, 3))))],
        [*_LIBRARY_MOVES, to(LIBRARY), Table.shuffle],
        1,
        pauses=False,
        library=7,
    ),
    "far-ends": Theme(
        "moves of the cards at a library's ends, which are counted from the other end",
        "library-leave library-end",
        [partial(moves.in_library, _FAR_ENDS)],
        _AT_FAR_ENDS,
        1,
        pauses=False,
        library=len(_FAR_ENDS),
    ),
    "empty-libraries": Theme(
        "moves into an empty library",
        "library-end library-enter",
        [made(ANY, "hand")],
        [to(LIBRARY, clauses=it) for it in ({}, *_PLACES[:3])],
        1,
        pauses=False,
        library=0,
    ),
}
