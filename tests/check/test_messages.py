"""What `check` says of a record: each cause once, in words that lead to the fix."""

import json
import re

import pytest

import mtgr_conformance
from check_command import GOOD, SAVED, check, findings, record
from mtgr_conformance.spec.schemas import first_violation
from support import ROOT, add_version, conform, copy_checkout, edit

KEYFRAME = [
    "0:02   keyframe",
    '0:02     player "A" life 20 poison 0 library 40',
    '0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2',
    '0:02     #2 "Crusade" battlefield "B" types enchantment',
    '0:02     #3 "Shock" hand "A"',
    '0:02     #4 hand "B"',
]


def test_a_sound_record_passes():
    assert check(GOOD) == (0, "1 game in 1 file: 0 errors, 0 warnings\n")


def test_the_example_games_have_no_warning():
    done = conform("check", "--strict", ROOT / "cases" / "games")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "4 games in 4 files: 0 errors, 0 warnings")


def test_a_misspelt_word_is_shown_with_a_suggestion():
    status, output = check(record('0:01     #3 "Shock" move hand -> gravyard by ?'))
    assert status == 1
    assert output.splitlines()[:3] == [
        "<stdin>:28: error[check 1]: expected a zone or `outside`, found `gravyard`; "
        "did you mean `graveyard`? [token.zone]",
        '  28 | 0:01     #3 "Shock" move hand -> gravyard by ?',
        "     |                                  ^",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('0:01     #1 "Bear Cub" tpa by ?', "did you mean `tap`?"),
        ('0:01     #1 "Bear Cub" tap by rule:lroe', "did you mean `lore`?"),
        ('0:01     #1 "Bear Cub" tap by rules:lore', "did you mean `rule:`?"),
        ('0:01     "A" Pass', "did you mean `pass`?"),
        ('0:01     "A"  pass', "found two spaces"),
        ('0:01     "A" pass ', "ends with a space"),
        ('0:01     ACME_say "a\\tb"', "`\\t` is not an escape"),
        ('0:01     #1 "Henzie "Toolbox" Torre" tap by ?', r'as in "Henzie \"Toolbox\" Torre"'),
        ('0:01     #4 identify ""Ach! Hans, Run!"" print "UNH" "1"', r'as in "\"Ach! Hans, Run!\""'),
        ('0:01     "O"Neil" pass', r"a quote in it is `\"`"),
        ('0:01     #1 "Bear Cub damage "B" 2 by ?', 'a string ends with `"`'),
        ('0:01     #1 "Bear Cub"damage "B" 2 by ?', 'a string ends with `"`'),
        ('0:01     "A" life 20 17 by ?', "expected `->`, found `17`"),
        ('0:01     "a" pass', 'expected the player "A" or "B", found "a"'),
        ('0:01     "A"\u00a0pass', "no-break space"),
        ('0:01 \u00a0   "A" pass', "no-break space"),
        ('0:01     "A\u201d pass', "not a curly quote"),
        ('0:01     "A\u00a0\u201c" pss ;\u00a0', "did you mean `pass`?"),
        ('0:01     new token #5 "Elf" owner "A" in battlefield types creature tapped by ?', "out of order"),
        ('0:01     main 4 "Opt"', "`deck-entry` is not allowed under `step`"),
        ('0:01    "A" pass', "2 for each level of depth"),
    ],
)
def test_a_message_names_the_cause(line, message):
    (problem,) = mtgr_conformance.validate(record(line))
    assert problem.line == 28
    assert message in problem.message


def test_a_keyframes_clause_in_the_wrong_order_is_said_to_be_so():
    (finding,) = findings(record(*KEYFRAME[:2], '0:02     #1 "Bear Cub" battlefield "A" tapped types creature pt 2/2'))
    assert finding["message"] == "`types` is out of order: it comes before `tapped`"


def test_a_keyframe_mismatch_points_at_the_entry_and_the_field():
    _, output = check(record('0:01     #1 "Bear Cub" tap by ?', *KEYFRAME, "0:02   end"))
    assert "<stdin>:29: error[check 7]: the entry for #1 has `tapped` wrong: expected set, found none" in output
    assert f"  31 | {KEYFRAME[2]}\n" in output


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (GOOD.replace(b"\n", b"\r\n"), "CRLF"),
        (GOOD.replace(b"\n", b"\r"), "lines end with CR;"),
        (b"\xef\xbb\xbf" + GOOD, "byte-order mark"),
        (GOOD.decode().encode("utf-16"), "UTF-16"),
        (GOOD.decode().encode("utf-16-be"), "UTF-16"),
        (GOOD.replace(b"Case", b"Caf\xe9"), "not UTF-8"),
        (b"", "empty"),
        (GOOD.replace(b"\n", b"\r\r\n"), "CRLF"),
        (GOOD + b"\n\xef\xbb\xbf" + GOOD, "byte-order mark"),
        (b"\x7fELF\2\0\n\0\1\n", "binary"),
        (GOOD[:-8], "cut short"),
        (GOOD.replace(b"\n*\n", b"\n* \n"), "alone on its line"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_saved_wrongly_gets_one_message(data, cause):
    (finding,) = findings(data)
    assert cause in finding["message"]


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        (GOOD.replace(b"precombat-main", b"main"), [23]),
        (GOOD.replace(b"0:00   precombat-main\n", b""), [23]),
        (GOOD.replace(b'turn 1 "A"', b"turn one"), [19]),
        (GOOD.replace(b'[Site "?"]\n', b""), [3]),
        (record('-       "A" pass', '-       "B" pass', "-     )"), [28]),
        (record('0:01     "A" pss', '0:01     "B" pass', '0:01     "A" pss'), [28, 30]),
        (
            record(
                '0:01     #5 "Opt" cast from hand',
                '0:01     #5 "Opt" resolve',
                '0:01     new hidden #6 owner "A" in hand',
            ),
            [28],
        ),
        (
            record(
                '0:01     "A" life 19 -> 18 by ?',
                '0:01     "A" life 18 -> 17 by ?',
                '0:01     #1 "Bear Cub" untap by ?',
            ),
            [28, 30],
        ),
        (record('0:01     "A" add {G} by ?', "0:01   end", "0:01   cleanup"), [29]),
        (
            record(
                *(line.replace("life 20", "life 2") for line in KEYFRAME), "0:02   end", *KEYFRAME, "0:02   cleanup"
            ),
            [28],
        ),
    ],
)
def test_it_goes_on_after_a_bad_line_without_a_cascade(data, lines):
    assert [finding["line"] for finding in findings(data)] == lines


@pytest.mark.parametrize(
    ("name", "games", "causes"),
    [
        ("bom-and-crlf.mtgr", 1, [(1, "byte-order mark"), (1, r"CRLF.*autocrlf.*\*\.mtgr -text")]),
        ("crlf-and-wrong-life.mtgr", 1, [(1, "CRLF"), (19, "20, found 19")]),
        ("curly-quotes.mtgr", 1, [(20, "^found a curly quote")]),
        ("cut-then-next-game.mtgr", 2, [(19, "cut short")]),
        ("gzipped.mtgr.gz", 0, [(1, "compressed")]),
        ("other-version.mtgr", 1, [(1, 'known version.*"0.3.0".*; found "0.2.0"')]),
        ("quotes-in-a-name.mtgr", 1, [(line, r'unescaped quote.*, \\"Sleeping') for line in (27, 28, 29, 30, 31, 33)]),
        ("quotes-in-a-tag.mtgr", 1, [(2, r'unescaped quote.*"The \\"Open\\" Final"')]),
        ("snapshot-header.snap", 1, [(1, "text before the first game")]),
    ],
)
def test_a_damaged_file_gets_each_cause_once(name, games, causes):
    done = conform("check", "-v", SAVED / name)
    assert done.returncode == 1 and done.stdout.splitlines()[-1].startswith(f"{games} game")
    errors = re.findall(r":(\d+): error\[check \d+\]: (.*)", done.stdout)
    for (number, message), (line, cause) in zip(errors, causes, strict=True):
        assert int(number) == line and re.search(cause, message), message


def test_the_game_after_one_that_is_cut_short_is_checked():
    data = (SAVED / "cut-then-next-game.mtgr").read_bytes().replace(b"life 20 -> 17", b"life 19 -> 17")
    assert [(finding["line"], finding["check"]) for finding in findings(data)] == [(19, 1), (37, 10)]


def test_the_game_after_a_header_is_checked():
    data = (SAVED / "snapshot-header.snap").read_bytes().replace(b"life 20 -> 18", b"life 19 -> 18")
    assert [(finding["line"], finding["check"]) for finding in findings(data)] == [(1, 1), (36, 10)]


def test_a_fault_on_many_lines_is_shown_a_few_times_and_then_counted():
    data = record(*(f'0:01     #1 "Bear Cub" damage "B" {n} prevented by ?' for n in range(1, 32)), '0:01     "C" pass')
    output = check(data)[1]
    assert re.findall(r"<stdin>:(\d+): ", output) == ["28", "29", "30", "59"]
    assert "<stdin>: warning[writer.prevented], as on line 28, is on 28 more lines: 31, 32, 33," in output
    assert output.endswith(": 1 error, 31 warnings\n")
    assert check(data, "--format", "github")[1].count("::warning ") == 3
    assert check(data, "-v")[1].count("warning[") == 31 == len(findings(data)) - 1


def test_an_open_point_or_a_defect_is_a_note_that_fails_nothing():
    data = record('0:01     "A" life 20 -> -0 by ?', '0:01     #1 "Bear Cub" counters "constructor" 0 -> 1 by ?')
    status, output = check(data, "--strict")
    assert status == 0 and output.endswith("0 errors, 0 warnings, 2 notes\n")
    assert "<stdin>:28: note[open.negative-zero]: readers may accept or refuse this." in output
    assert "<stdin>:29: note[defect.counter-named-constructor]: the standard's own parser gets this wrong" in output
    assert check(data, "--format", "github")[1].count("::notice ") == 2
    report = json.loads(check(data, "--strict", "--format", "json")[1])
    (file,) = report["files"]
    assert first_violation(report, "check") is None
    assert (report["certified"], file["findings"]) == (True, [])
    assert [(note["line"], note["requirement"]) for note in file["touches"]] == [
        (28, "open.negative-zero"),
        (29, "defect.counter-named-constructor"),
    ]


def test_each_game_is_read_by_the_version_in_its_own_tag(tmp_path):
    checkout = copy_checkout(tmp_path, cases=False)
    add_version(checkout, "9.0.0")
    edit(checkout / "spec" / "lines.yaml", "      - lore\n", '      - {word: lore, until: "0.3.0"}\n')
    old = record('0:01     #1 "Bear Cub" tap by rule:lore')
    (tmp_path / "both.mtgr").write_bytes(old + b"\n" + GOOD.replace(b"0.3.0", b"9.0.0"))
    (tmp_path / "mistagged.mtgr").write_bytes(old.replace(b"0.3.0", b"9.0.0"))
    report = json.loads(conform("check", "--format", "json", "both.mtgr", "mistagged.mtgr", checkout=checkout).stdout)
    found = [(file["games"], [finding["line"] for finding in file["findings"]]) for file in report["files"]]
    assert found == [(2, []), (1, [28])]
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "old.mtgr").write_bytes(old)
    (tmp_path / "folder" / "new.mtgr").write_bytes(GOOD.replace(b"0.3.0", b"9.0.0"))
    assert conform("check", "--strict", "folder", checkout=checkout).returncode == 0
    games = json.loads(conform("show", "both.mtgr", checkout=checkout).stdout)["games"]
    assert [game["tags"]["Mtgr"] for game in games] == ["0.3.0", "9.0.0"]


def test_it_stops_on_a_file_that_is_no_record():
    status, output = check(b"some other text\n" * 100_000)
    assert status == 1
    assert output.count("error[") == 4 and "the rest of the file was not read" in output
