"""`check` and `show`, as a recorder's author uses them."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from mtgr_conformance.cases import load_suite, read_golden
from mtgr_conformance.spec.schemas import first_violation
from support import COMMAND, ROOT, conform, copy_checkout, edit, needs_program

SUITE = load_suite()
GOOD = SUITE.written["scene/main"].data
SAVED = ROOT / "tests" / "check" / "saved"
PREVENTED = '0:01     #1 "Bear Cub" damage "B" 2 prevented by ?'
KEYFRAME = [
    "0:02   keyframe",
    '0:02     player "A" life 20 poison 0 library 40',
    '0:02     #1 "Bear Cub" battlefield "A" types creature pt 2/2',
    '0:02     #2 "Crusade" battlefield "B" types enchantment',
    '0:02     #3 "Shock" hand "A"',
    '0:02     #4 hand "B"',
]


def record(*lines):
    return SUITE.scenes["main"].fill([], list(lines))[0].encode()


def check(data, *options):
    done = conform("check", *options, "-", input=data, encoding=None)
    return done.returncode, done.stdout.decode()


def findings(data):
    (file,) = json.loads(check(data, "--format", "json")[1])["files"]
    return file["findings"]


def test_a_sound_record_passes():
    assert check(GOOD, "--strict") == (0, "1 game in 1 file: 0 errors, 0 warnings\n")


def test_the_example_games_have_no_warning():
    done = conform("check", "--strict", ROOT / "cases" / "games")
    assert (done.returncode, done.stdout.count("\n")) == (0, 1)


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
        ('0:01     ACME_say "a\\tb"', "`\\t` is no escape"),
        ('0:01     "A" life 20 17 by ?', "expected `->`, found `17`"),
        ('0:01     "a" pass', 'expected the player "A" or "B", found "a"'),
        ('0:01     "A"\u00a0pass', "no-break space"),
        ('0:01 \u00a0   "A" pass', "no-break space"),
        ('0:01     "A\u201d pass', "not a curly quote"),
        ('0:01     "A\u00a0\u201c" pss ;\u00a0', "did you mean `pass`?"),
        ('0:01     new token #5 "Elf" owner "A" in battlefield types creature tapped by ?', "out of order"),
        ('0:01     main 4 "Opt"', "`deck-entry` cannot stand under `step`"),
        ('0:01    "A" pass', "2 for each level of depth"),
    ],
)
def test_a_message_names_the_cause(line, message):
    (finding,) = findings(record(line))
    assert (finding["line"], finding["source"]) == (28, line)
    assert message in finding["message"]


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
        ("other-version.mtgr", 1, [(1, 'known version.*"0.3.0"; found "0.2.0"')]),
    ],
)
def test_a_damaged_file_gets_each_cause_once(name, games, causes):
    done = conform("check", "--format", "json", SAVED / name)
    (file,) = json.loads(done.stdout)["files"]
    assert (done.returncode, file["games"]) == (1, games)
    for finding, (line, cause) in zip(file["findings"], causes, strict=True):
        assert finding["line"] == line and re.search(cause, finding["message"]), finding


def test_the_game_after_one_that_is_cut_short_is_checked():
    data = (SAVED / "cut-then-next-game.mtgr").read_bytes().replace(b"life 20 -> 17", b"life 19 -> 17")
    assert [(finding["line"], finding["check"]) for finding in findings(data)] == [(19, 1), (37, 10)]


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
    assert [(it["line"], it["requirement"]) for it in file["touches"]] == [
        (28, "open.negative-zero"),
        (29, "defect.counter-named-constructor"),
    ]


def test_each_game_is_read_by_the_version_in_its_own_tag(tmp_path):
    checkout = copy_checkout(tmp_path)
    edit(checkout / "spec" / "format.yaml", '- version: "0.3.0"', '- version: "0.3.0"\n  - version: "0.4.0"')
    edit(checkout / "spec" / "lines.yaml", "      - lore\n", '      - {word: lore, until: "0.3.0"}\n')
    old = record('0:01     #1 "Bear Cub" tap by rule:lore')
    (tmp_path / "both.mtgr").write_bytes(old + b"\n" + GOOD.replace(b"0.3.0", b"0.4.0"))
    (tmp_path / "mistagged.mtgr").write_bytes(old.replace(b"0.3.0", b"0.4.0"))
    files = json.loads(conform("check", "--format", "json", "both.mtgr", "mistagged.mtgr", checkout=checkout).stdout)
    assert [(it["games"], [each["line"] for each in it["findings"]]) for it in files["files"]] == [(2, []), (1, [28])]
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "old.mtgr").write_bytes(old)
    (tmp_path / "folder" / "new.mtgr").write_bytes(GOOD.replace(b"0.3.0", b"0.4.0"))
    assert conform("check", "--strict", "folder", checkout=checkout).returncode == 0
    games = json.loads(conform("show", "both.mtgr", checkout=checkout).stdout)["games"]
    assert [game["tags"]["Mtgr"] for game in games] == ["0.3.0", "0.4.0"]


def test_it_stops_on_a_file_that_is_no_record():
    status, output = check(b"some other text\n" * 100_000)
    assert status == 1
    assert output.count("error[") == 4 and "the rest of the file was not read" in output


def test_a_warning_fails_only_when_strict():
    status, output = check(record(PREVENTED))
    assert status == 0
    assert output.startswith("<stdin>:28: warning[writer.prevented]: ")
    assert check(record(PREVENTED), "--strict")[0] == 1


@pytest.mark.parametrize(
    ("data", "options", "certified"),
    [
        (GOOD, ["--strict"], True),
        (GOOD, [], False),
        (record(PREVENTED), ["--strict"], False),
        (b"x", ["--strict"], False),
    ],
)
def test_the_json_certifies_only_a_strict_clean_run(data, options, certified):
    report = json.loads(check(data, "--format", "json", *options)[1])
    assert first_violation(report, "check") is None
    assert report["certified"] is certified
    assert report["suite"] == {"version": SUITE.version, "digest": SUITE.digest}


@pytest.mark.skipif(os.name == "nt", reason="such file names are not allowed on Windows")
def test_text_from_a_record_cannot_act_on_github_or_a_terminal(tmp_path):
    path = tmp_path / "a,b:\n::stop-commands::x.mtgr"
    path.write_bytes(record('0:01     "\u202e\x9b31m 100%" pass'))
    first, summary = conform("check", "--format", "github", path.name, cwd=tmp_path).stdout.splitlines()
    assert first.startswith("::error file=a%2Cb%3A\\n%3A%3Astop-commands%3A%3Ax.mtgr,line=28,title=error[check 1]::")
    assert "]::a,b:\\n::stop-commands::x.mtgr:28: error[check 1]: " in first
    assert "100%25" in first and "1 error" in summary
    assert conform("check", path).stdout.replace("\n", "").isprintable()


def test_github_gets_ten_annotations_of_a_kind_and_the_rest_as_text(tmp_path):
    for number in range(12):
        (tmp_path / f"{number:02}.mtgr").write_bytes(record(PREVENTED, '0:01     "C" pass'))
    output = conform("check", "--format", "github", ".", cwd=tmp_path).stdout
    assert (output.count("::error "), output.count("::warning "), output.count(".mtgr:29: error[")) == (10, 10, 12)


def test_no_output_has_a_workflow_command_from_a_record(tmp_path):
    (tmp_path / "##[error].mtgr").write_bytes(record(PREVENTED + " ; ##[error]x"))
    for arguments in (["check"], ["check", "--format", "json"], ["check", "--format", "github"], ["show"]):
        output = conform(*arguments, tmp_path / "##[error].mtgr").stdout
        assert "error]" in output and "##[" not in output


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_are_followed_once_and_what_is_passed_over_is_counted(tmp_path):
    folder = tmp_path / "records"
    folder.mkdir()
    shutil.copytree(SAVED, tmp_path / "elsewhere", ignore=lambda _, names: [it for it in names if "curly" not in it])
    (folder / "good.mtgr").write_bytes(GOOD)
    (folder / "notes.txt").touch()
    (folder / "linked").symlink_to(tmp_path / "elsewhere")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.mtgr")
    done = conform("check", folder, tmp_path / "elsewhere", timeout=60)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        1,
        "2 games in 2 files: 1 error, 0 warnings, 1 note; "
        "passed over 1 already reached by another path, 1 not a regular file, 1 of another type",
    )


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
@pytest.mark.parametrize(
    ("name", "make", "certified"),
    [
        ("pipe.mtgr", lambda path: os.mkfifo(path), False),
        ("archive", lambda path: path.symlink_to("unmounted"), False),
        (".git", lambda path: path.mkdir(), True),
    ],
)
def test_a_folder_is_not_certified_if_records_may_have_gone_unread(tmp_path, name, make, certified):
    (tmp_path / "good.mtgr").write_bytes(GOOD)
    make(tmp_path / name)
    done = conform("check", "--strict", "--format", "json", tmp_path, timeout=60)
    report = json.loads(done.stdout)
    assert first_violation(report, "check") is None
    assert (done.returncode, report["certified"], name in done.stderr) == (
        2 * (not certified),
        certified,
        not certified,
    )
    assert [it["path"] for it in report["passed_over"]] == [str(tmp_path / name)]


def test_a_pattern_that_no_shell_expanded_names_its_files(tmp_path):
    folder = tmp_path / "games [2026]"
    folder.mkdir()
    for name in ("a.mtgr", "b.mtgr", "c.txt"):
        (folder / name).write_bytes(GOOD)
    assert conform("check", folder / "*.mtgr").stdout == "2 games in 2 files: 0 errors, 0 warnings\n"
    done = conform("check", folder / "a.mtgr", folder / "d?.mtgr")
    assert done.returncode == 2 and "d?.mtgr: cannot read" in done.stderr


def test_the_pre_commit_hook_takes_the_files_that_check_reads():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    names = ["a.mtgr", "GAME.MTGR", "a.mtgr.gz", "mtgr"]
    assert [name for name in names if re.search(hook["files"], name)] == names[:2]


def test_many_files_are_reported_in_order_whatever_their_names_and_the_locale(tmp_path):
    folder = tmp_path / "mes parties" / "été"
    folder.mkdir(parents=True)
    for number in range(40):
        (folder / f"{number:02}.mtgr").write_bytes(record('0:01     "Zoë" pass') if number % 13 == 0 else GOOD)
    (folder / "notes.txt").write_text("not a record")
    done = conform("check", tmp_path, "--jobs", "2", env={"LANG": "C", "LC_ALL": "C"})
    named = [line.partition(":28:")[0] for line in done.stdout.splitlines() if "error[" in line]
    assert named == [str(folder / f"{number:02}.mtgr") for number in (0, 13, 26, 39)]
    assert done.stdout.endswith("40 games in 40 files: 4 errors, 0 warnings; passed over 1 of another type\n")


def test_a_missing_path_or_a_folder_with_no_record_is_exit_2(tmp_path):
    for path, cause in ((tmp_path / "gone.mtgr", "cannot read"), (tmp_path, "no .mtgr file")):
        done = conform("check", path)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
        assert f"{path}: {cause}" in done.stderr


def test_a_file_past_the_limit_is_refused_and_the_others_are_checked(tmp_path):
    (tmp_path / "good.mtgr").write_bytes(GOOD)
    with (tmp_path / "huge.mtgr").open("wb") as huge:
        huge.truncate(1 << 30)
    done = conform("check", "--strict", "--format", "json", tmp_path)
    report = json.loads(done.stdout)
    assert (done.returncode, report["games"], report["certified"]) == (2, 1, False)
    assert done.stderr.endswith("huge.mtgr: larger than the limit of 64 MiB\n")


def test_a_game_past_a_limit_is_one_message_and_the_other_files_are_checked(tmp_path):
    cards = [f'0:01     new hidden #{n} owner "A" in library top {n}' for n in range(5, 1100)]
    (tmp_path / "a.mtgr").write_bytes(record(*cards))
    (tmp_path / "b.mtgr").write_bytes(record('0:01     "C" pass'))
    message = "mtgr-conform: a.mtgr:1028: a library has more than the limit of 1,000 known positions\n"
    done = conform("check", ".", cwd=tmp_path)
    assert (done.returncode, done.stderr, "b.mtgr:28: error" in done.stdout) == (2, message, True)
    done = conform("show", "--state", "a.mtgr", cwd=tmp_path)
    assert (done.returncode, done.stderr, done.stdout) == (2, message, "")


def test_a_closed_pipe_is_no_traceback(tmp_path):
    (tmp_path / "long.mtgr").write_bytes(record(*[PREVENTED] * 5000))
    with subprocess.Popen(
        [*COMMAND, "check", "-v", tmp_path], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 2)


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_closed_streams_leave_the_exit_status_right(tmp_path):
    (tmp_path / "bad.mtgr").write_bytes(GOOD[1:])
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, "check", tmp_path]).returncode == 1
    assert subprocess.run(["sh", "-c", '"$@" <&- >&- 2>&-', "sh", *COMMAND, "explain", "move"]).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_message():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run([*COMMAND, "show", "-"], input=GOOD, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"mtgr-conform: No space left on device\n")


def test_show_prints_the_document_or_the_states():
    golden = read_golden(SUITE.written["scene/main"])
    assert json.loads(conform("show", "-", input=GOOD.decode()).stdout) == golden.document
    assert json.loads(conform("show", "--state", "-", input=GOOD.decode()).stdout) == golden.states


def test_show_gives_a_state_only_for_a_valid_record():
    text = record('0:01     #1 "Bear Cub" untap by ?').decode()
    assert conform("show", "-", input=text).returncode == 0
    done = conform("show", "--state", "-", input=text)
    assert (done.returncode, done.stdout) == (1, "")
    assert "<stdin>:28: error[check 12]" in done.stderr


@needs_program("git")
def test_the_ci_recipe_keeps_a_record_whole_under_autocrlf(tmp_path):
    recipe = (ROOT / "docs" / "ci.md").read_text(encoding="utf-8")
    assert min(map(int, re.findall(r"actions/checkout@v(\d+)", recipe))) >= 5
    (tmp_path / "game.mtgr").write_bytes(GOOD)

    def status_after_checkout():
        subprocess.run(
            ["git", "-c", "core.autocrlf=true", "checkout-index", "--all", "--force"], cwd=tmp_path, check=True
        )
        status = conform("check", tmp_path).returncode
        (tmp_path / "game.mtgr").unlink()
        return status

    for command in (["init", "--quiet"], ["add", "game.mtgr"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    (tmp_path / "game.mtgr").unlink()
    assert status_after_checkout() == 1
    (tmp_path / ".gitattributes").write_text(re.search(r"```text\n(\*\.mtgr .*\n)```", recipe)[1])
    assert status_after_checkout() == 0
