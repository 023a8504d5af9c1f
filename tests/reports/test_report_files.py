"""A report replaces only its own kind, and none outlives a command that could not do its job."""

import json
import sys

import pytest

from mtgr_conformance.errors import InputError
from mtgr_conformance.reports.formats import FORMATS, ReportFiles

OPTIONS = [word for name in FORMATS for word in (f"--{name}", name)]


@pytest.fixture
def green(bench):
    """The reports of a certified run, each in a file named for its format."""
    paths = {name: bench.notes / name for name in FORMATS}
    ReportFiles(paths).write([bench.run()])
    return paths


def test_a_report_replaces_its_own_kind_and_no_other(bench, green):
    foreign = {
        "adapter": "#!/bin/sh\n",
        "package": '{"name": 1}',
        "readme": "# .mtgr conformance\n\nOurs.",
        "x": "<svg/>",
    }
    for name, text in foreign.items():
        (bench.notes / name).write_text(text)
    for kind in FORMATS:
        ReportFiles({kind: green[kind]}).check([])
        for name in {*FORMATS, *foreign} - {kind}:
            with pytest.raises(InputError, match="will not replace"):
                ReportFiles({kind: bench.notes / name}).check([])


def test_a_forgotten_output_name_does_not_cost_a_report(bench, green):
    before = green["json"].read_bytes()
    (bench.notes / "theirs").write_bytes(before)
    run = bench.conform("report", "--html", "json", "theirs")
    assert (run.returncode, green["json"].read_bytes()) == (2, before)
    assert "json: will not replace this file, as it is not an HTML report" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["run", *OPTIONS, "--", "no-such-program"], "cannot start"),
        (["run", *OPTIONS, "--"], "no command follows"),
        (["run", "--jobs=0", "--no-such-option", *OPTIONS], "No such option"),
        (["run", "--tiemout", "3", *OPTIONS], "No such option"),
        (["run", "--one-shot=yes", *OPTIONS], "does not take a value"),
        (["report", "run.json", "--vrebose", "3", *OPTIONS[2:]], "No such option"),
        (["report", "missing.json", *OPTIONS[2:]], "cannot read"),
    ],
)
def test_a_command_that_exits_with_2_leaves_no_green_report(bench, green, arguments, why):
    assert bench.conform(*arguments).returncode == 2
    for name in set(FORMATS) & set(arguments):
        text = green[name].read_text()
        assert ("no run" if name == "badge" else why) in text
        assert "certified: parse" not in text and "Certified for" not in text and 'value="true"' not in text
        ReportFiles({name: green[name]}).check([])


def test_a_refused_command_leaves_the_adapters_arguments_and_its_own_inputs_alone(bench, green):
    before = [green[name].read_bytes() for name in ("badge", "json")]
    assert bench.conform("run", "--tiemout", "3", "--badge=markdown", "--", "x", "--badge", "badge").returncode == 2
    assert bench.conform("report", "--json", "json").returncode == 2
    assert [green[name].read_bytes() for name in ("badge", "json")] == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("arguments", [["run", *OPTIONS], ["report", "json", *OPTIONS[2:]]], ids=["run", "report"])
def test_a_full_disk_leaves_no_green_report(bench, green, arguments):
    import resource

    (bench.notes / "notes.txt").write_text("kept")
    run = bench.conform(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert (run.returncode, "cannot write" in run.stderr) == (2, True)
    assert {green[option[2:]].read_text() for option in arguments if option[:2] == "--"} == {""}
    bench.conform("run", "--badge", "notes.txt", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)))
    assert bench.noted("notes.txt") == ["kept"]


def test_the_report_of_no_run_can_be_rendered_but_not_made_a_certificate(bench, green):
    ReportFiles(green).withdraw("it broke")
    green["json"].write_text(json.dumps(json.loads(green["json"].read_bytes()) | {"certified": True, "obstacles": []}))
    run = bench.conform("report", "json")
    assert (run.returncode, run.stdout.splitlines()[1]) == (1, "Not certified: there was no run: it broke.")


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdout")
def test_a_log_and_the_step_summary_keep_what_they_held(bench):
    for name in ("log", "summary"):
        (bench.notes / name).write_text("Earlier\n")
    with (bench.notes / "log").open("a") as log:
        arguments = ["--junit", "/dev/stdout", "--markdown", "summary", "--", *bench.adapter()]
        env = {"GITHUB_STEP_SUMMARY": "summary"}
        bench.conform("run", *arguments, capture_output=False, stdout=log, stderr=log, env=env)
    log = bench.noted("log")
    assert (log[0], log[1][:5], log[-1][:9]) == ("Earlier", "<?xml", "Certified")
    assert bench.noted("summary")[:4] == ["Earlier", "", "", "# .mtgr conformance"]


@pytest.mark.parametrize("name", ["-", "/dev/stdout"][: 1 if sys.platform == "win32" else 2])
def test_a_report_on_standard_output_can_be_piped_into_a_program(bench, name):
    run = bench.conform("run", "--json", name, "--", *bench.adapter())
    assert (json.loads(run.stdout)["certified"], "Certified for" in run.stderr) == (True, True)
    assert not (bench.notes / "-").exists()
