"""The TextMate grammar, read by the npm package vscode-textmate, as VS Code reads it."""

import re

import pytest

from support import ROOT

# Written apart from the grammar: a string, mana, a comment of either kind, or any other run without a space.
PIECE = re.compile(r'^%.*|"(?:[^"\\]|\\.)*"|(?:\{[WUBRGCS0-9]+\})+(?= |$)|\{[^}]*\}|;.*|[^ ]+')


@pytest.fixture(scope="module")
def tokenize(node, exports):
    return lambda lines: node.ask("tokenize.cjs", exports["textmate"], lines)


def expected_scope(piece, line):
    if piece[0] == '"':
        return "string."
    if piece[0] in "%;$" or (piece[0] == "{" and not re.fullmatch(r"(\{[WUBRGCS0-9]+\})+", piece)):
        return "comment."
    is_extension = re.match(r"\S+ +[A-Z]+_", line)
    return "keyword." if re.fullmatch(r"[a-z][a-z-]*|->|\?|rule:.*", piece) and not is_extension else ""


def test_every_keyword_has_a_scope_and_none_in_a_string_or_a_comment(tokenize, written):
    games = [path.read_bytes() for path in (ROOT / "cases/games").glob("*.mtgr")]
    cases = [case.data for case in written if case.kind == "valid"]
    lines = sorted({line for record in games + cases for line in record.decode().split("\n")})
    assert len(games) > 2 and len(lines) > 2000
    wrong = []
    for line, tokens in zip(lines, tokenize(lines), strict=True):
        scopes = [scope for text, scope in tokens for _ in text.encode("utf-16-le", "surrogatepass")[::2]]
        for piece in PIECE.finditer(line):
            start, end = (len(line[:at].encode("utf-16-le")) // 2 for at in piece.span())
            if not all(scope and scope.startswith(expected_scope(piece[0], line)) for scope in scopes[start:end]):
                wrong.append((piece[0], line))
    assert wrong == []


def test_each_kind_of_token_has_its_own_scope(tokenize):
    lines = [
        '0:07   #1 "tap ; {x" pt 2/2 -> none by rule:sba {tap "by} ; pass "',
        '[Event "turn"]',
        '-   "A" pay {G} tapp',
    ]
    found = [(text, scope.removesuffix(".mtgr")) for line in tokenize(lines) for text, scope in line if text.strip()]
    assert found == [
        ("0:07", "constant.numeric.time"),
        ("#1", "variable.other.id"),
        ('"tap ; {x"', "string.quoted.double"),
        ("pt", "keyword.other"),
        *[(text, "constant.numeric") for text in "2/2"],
        *[(text, "keyword.other") for text in ("->", "none", "by")],
        *[(text, "keyword.control.cause") for text in ("rule:", "sba")],
        *[(text, "comment") for text in ("{", 'tap "by', "}", ";", ' pass "')],
        *[(text, "entity.name.tag") for text in ("[", "Event")],
        ('"turn"', "string.quoted.double"),
        ("]", "entity.name.tag"),
        ("-", "keyword.other"),
        ('"A"', "string.quoted.double"),
        ("pay", "keyword.other"),
        ("{G}", "constant.character.mana"),
        ("tapp", "variable.parameter"),
    ]
