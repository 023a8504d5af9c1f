"""Written cases of one wrong value, with other wrong values that a careless comparison takes for the right one."""

import re
from collections.abc import Iterator
from functools import partial

from mtgr_conformance.cases.case import Case
from mtgr_conformance.cases.derived import tokens
from mtgr_conformance.cases.derived.records import BodyLine, Family, GameText, Label, invalid_case
from mtgr_conformance.cases.derived.sources import Sources
from mtgr_conformance.spec.lexer import STRING
from mtgr_conformance.spec.writing import token_text

_TOKEN = re.compile(rf"({STRING}|#?[0-9]+(?::[0-9.]+)?)")
_COMPARISONS = ("check.name", "check.stack-entry", "check.keyframe-", "check.old-")
"""How the IDs of the checks start that any other value fails."""


def families(sources: Sources) -> Iterator[Family]:
    for topic in sources.topics:
        yield Family(f"derived-near-{topic}/", partial(_cases, sources, topic))


def _cases(sources: Sources, topic: str) -> Iterator[Case]:
    for case, valid, faulty in sources.faults(topic):
        differing = [at for at, (a, b) in enumerate(zip(valid.body, faulty.body, strict=False)) if a.text != b.text]
        if len(differing) != 1 or len(valid.body) != len(faulty.body):
            continue
        (at,) = differing
        right, wrong = (_TOKEN.split(game.body[at].text) for game in (valid, faulty))
        places = [index for index, (a, b) in enumerate(zip(right, wrong, strict=False)) if a != b]
        if len(right) != len(wrong) or len(places) != 1 or not places[0] % 2:
            continue
        (place,) = places
        is_in_list = any(text.split()[-1:] == right[place - 1].split()[-1:] for text in right[: place - 1 : 2])
        for how, token in _near(sources, case, valid, right[place], wrong[place]):
            if is_in_list and token == '""':  # The list would be out of order, which is open.
                continue
            text = "".join([*right[:place], token, *right[place + 1 :]])
            label = Label(
                f"derived-near-{case.id}-{how}",
                f"As {case.id}, with the right value {how.replace('-', ' ')}.",
                case.covers,
                case.where,
            )
            game = faulty.spliced(at, at + 1, [BodyLine(text, {})])
            yield invalid_case(label, [game], game.number(at), case.neighbour, case.fair, parses=True)


def _near(sources: Sources, case: Case, valid: GameText, right: str, wrong: str) -> Iterator[tuple[str, str]]:
    compares = case.covers[0].startswith(_COMPARISONS)
    if right[0] == wrong[0] == '"':
        text = tokens.value_of(sources.string, right)
        # Any other name for a player would be a stranger's, which is another fault.
        if compares and text not in (valid.tags[tag] for tag in sources.player_tags):
            others = tokens.near_texts(text).items()
            yield from ((how, token_text(sources.string, it)) for how, it in others if it != text)
    elif (right + wrong).isdigit():
        if compares or int(wrong) > int(right):
            yield from ((how, str(it)) for how, it in tokens.wrapped(int(right)).items())
    elif right[0] == wrong[0] == "#" and not any(wrong in _TOKEN.findall(line.text) for line in valid.body):
        yield from ((how, f"#{it}") for how, it in tokens.wrapped(int(right[1:])).items())
