"""An adapter whose parser is made of the exported bundle alone: python bundle_parser.py BUNDLE."""

import json
import re
import sys
import unicodedata
from functools import cache
from pathlib import Path

from mtgr_conformance.serve import serve

BUNDLE = json.loads(Path(sys.argv[1]).read_bytes())
LAYOUT, GRAMMAR = BUNDLE["layout"], BUNDLE["grammar"]
OPEN, CLOSE = LAYOUT["brackets"]


class Refusal(Exception):
    pass


def insist(holds):
    if not holds:
        raise Refusal
    return holds


def ways(node, text, at, space):
    """Each way in which the node matches, as (end, found). `found` lists (name, many, value)."""
    match node["node"]:
        case "use":
            yield from ways(GRAMMAR["definitions"][node["name"]]["tree"], text, at, space)
        case "field":
            for end, found in ways(node["value"], text, at, space):
                value = value_of(found)
                value = node["prefix"] + value if node["prefix"] else value
                yield end, [] if value is None else [(node["name"], node["many"], value)]
        case "sequence" | "glued":
            yield from in_turn(node["items"], text, at, space, " " * (node["node"] == "sequence"))
        case "choice":
            for option in node["options"]:
                yield from ways(option, text, at, space)
        case "optional":
            taken = list(ways(node["item"], text, at, space))
            yield from taken if taken and node["always_taken"] else [*taken, (at, [])]
        case "repeat":
            yield from in_turn([node["item"], node], text, at, space, " ")
            yield at, []
        case "some_in_order":
            for index, word in enumerate(node["words"]):
                if text.startswith(space + word, at):
                    end, later = at + len(space + word), node | {"words": node["words"][index + 1 :]}
                    for last, found in [*ways(later, text, end, " "), (end, [])]:
                        yield last, [(None, False, [word, *(value_of(found) or ())])]
        case _ if text.startswith(space, at):
            yield from (
                (end, [(None, False, value)] * (value is not None)) for end, value in token(node, text, at + len(space))
            )


def in_turn(items, text, at, space, later_space):
    if not items:
        yield at, []
        return
    for middle, first in ways(items[0], text, at, space):
        yield from ((end, first + rest) for end, rest in in_turn(items[1:], text, middle, later_space, later_space))


def token(node, text, at):
    if node["node"] == "lexical":
        return [(end, converted(node, text[at:end])) for end in ends(node["regex"], node["except"], text, at)]
    words = [word for word in node.get("words") or [node["text"]] if text.startswith(word, at)]
    return [(at + len(word), {"word": None, "flag": True}.get(node["node"], word)) for word in words]


@cache
def ends(regex, excepted, text, at):
    fits, is_excepted = re.compile(regex).fullmatch, re.compile(excepted or "(?!)").fullmatch
    candidates = range(len(text), at - 1, -1) if re.compile(regex).match(text, at) else ()
    return [end for end in candidates if fits(text, at, end) and not is_excepted(text, at, end)]


def converted(node, text):
    match node["value"]:
        case "integer":
            return int(text)
        case "symbols":
            return re.findall("{(.*?)}", text)
        case "milliseconds":
            minutes, seconds = text.split(":")
            return int(minutes) * 60_000 + round(float(seconds) * 1000)
        case "string":
            meanings = {escape["write"]: escape["means"] for escape in node["escapes"]}
            return re.sub("|".join(map(re.escape, meanings)), lambda escape: meanings[escape[0]], text[1:-1])
    return text


def value_of(found):
    fields = {}
    for name, many, value in found:
        fields[name] = [*fields.get(name, ()), value] if many else value
    return fields.get(None, fields or None)


def whole(nodes, text):
    return next((found for end, found in in_turn(nodes, text, 0, "", " ") if end == len(text)), None)


@cache
def defined(name, text):
    return value_of(whole([{"node": "use", "name": name}], text) or ())


@cache
def statement(parent, text):
    for name in GRAMMAR["nesting"].get(parent, ()):
        it = GRAMMAR["statements"][name]
        ending = [{"node": "use", "name": it["ending"]}] if it["ending"] else []
        if (found := whole([it["tree"], *ending], text)) is not None:
            return name, {"type": it["type"], **(value_of(found) or {})}
    raise Refusal


def read_tags(lines):
    pairs = [insist(defined(LAYOUT["tag_line"], line)) for line in lines]
    names, tags, first = [it["name"] for it in pairs], {it["name"]: it["value"] for it in pairs}, LAYOUT["first_tags"]
    insist(names == first + sorted(tags.keys() - set(first)))
    for rule in LAYOUT["tag_rules"]:
        value = tags[rule["tag"]]
        insist(not rule["matches"] or defined(rule["matches"], value))
        insist(all(value != tags[other] for other in rule["differs_from"]))
        insist(not rule["same_as_one_of"] or any(value == tags[other] for other in rule["same_as_one_of"]))
    return tags


def read_body(lines):
    levels = [
        ("top", False, False)
    ]  # For each depth: the parent, whether in a variation, and whether a bracket opened it.
    for line in (line for line in lines if not line.startswith(LAYOUT["escape_mark"])):
        time, indent, text = insist(re.fullmatch("([^ ]+) ( *)(.+)", line)).groups()
        depth, odd = divmod(len(indent), LAYOUT["indent"])
        insist(not odd and depth < len(levels))
        (parent, timeless, _), closed = levels[depth], levels[depth + 1 :]
        del levels[depth + 1 :]
        if text == OPEN["write"]:
            timeless, fields = True, {"type": OPEN["type"]}
            levels.append((parent, True, True))
        elif text == CLOSE["write"]:
            timeless, fields = insist(closed and closed[0][2]), {"type": CLOSE["type"]}
        else:
            name, fields = statement(parent, text)
            levels += [(name, timeless, False)] * (name in GRAMMAR["nesting"])
        ms = defined(LAYOUT["time"], time)
        insist(time == LAYOUT["no_time"] if timeless else ms is not None)
        yield {"ms": ms, "depth": depth, **fields}


def parse(data):
    text = data.decode()
    insist(text.endswith("\n") and unicodedata.is_normalized(LAYOUT["normal_form"], text))
    insist(not any(re.search(regex, text) for regex in LAYOUT["forbidden"]))
    blocks = [block.split("\n") for block in text[:-1].split("\n\n")]
    insist(len(blocks) % 2 == 0)
    games = []
    for tags, (*body, result) in zip(blocks[::2], blocks[1::2], strict=True):
        insist(defined(LAYOUT["result_line"], result))
        games.append({"tags": read_tags(tags), "body": insist(list(read_body(body))), "result": result})
    return {"games": games}


serve(name="bundle", version=str(BUNDLE["bundle_version"]), parse=parse, rejects=(Refusal, UnicodeDecodeError))
