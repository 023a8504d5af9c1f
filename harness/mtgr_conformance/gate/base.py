"""The two sides of a comparison, and the base from which one of them comes."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from mtgr_conformance.cases import Case, ExpectedWarning, FairAnswer, Suite, load_suite
from mtgr_conformance.cases.records import retagged
from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.gate import probe
from mtgr_conformance.gate.git import Commit, Repository
from mtgr_conformance.generate import Reader, Reading, reader_of
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner.protocol import DEFAULT_FORMATS
from mtgr_conformance.spec import VERSION_TAG, Versions
from mtgr_conformance.spec.versions import build_versions
from mtgr_conformance.spec.yamlfile import YamlMapping, read_yaml
from mtgr_conformance.text import shortened

# -P keeps the current folder off the module path.
PYTHON = (sys.executable, "-P")


def environment_of(checkout: Path) -> dict[str, str]:
    """In which Python imports that checkout's package, which finds its data beside it."""
    paths = [str(checkout / "harness"), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


@dataclass(frozen=True, eq=False)
class Side:
    """One version of the format, in one tree, under one tree's code."""

    root: Path
    version: str
    rules: dict[str, dict[str, Any]]
    """The data of each requirement and each field of the state."""
    written: dict[str, Case]
    all_cases: Callable[[], dict[str, Case]]
    read: Reader
    problems: Callable[[bytes], list[tuple[int | None, str | None]]]
    """The line and the requirement of each."""
    suite: Suite | None = None
    """With `reference`, unless other code than today's runs this side."""
    reference: Reference | None = None
    own_record: Callable[[bytes], bytes] = bytes
    """A record of the comparison, with the tag that `reference` reads."""

    def failed(self, data: bytes) -> set[str]:
        """The requirements of the record's first problems."""
        problems = self.problems(data)
        return {name for line, name in problems if name and line == problems[0][0]}

    def seen_as(self, version: str) -> "Side":
        """With the two versions' tags swapped in every record and answer, so that the tag is no difference."""
        if version == self.version:
            return self
        swap = partial(_swapped, self.version, version)

        def read(data: bytes) -> Reading:
            reading = self.read(swap(data))
            for game in reading.document["games"] if reading.document else ():
                if game["tags"].get(VERSION_TAG) == self.version:
                    game["tags"][VERSION_TAG] = version
            return reading

        def seen(cases: dict[str, Case]) -> dict[str, Case]:
            kept = (it for it in cases.values() if it.refuses_version != version)
            return {it.id: replace(it, data=swap(it.data), version=version, versions=(self.version,)) for it in kept}

        return replace(
            self,
            written=seen(self.written),
            all_cases=lambda: seen(self.all_cases()),
            read=read,
            problems=lambda data: self.problems(swap(data)),
            own_record=swap,
        )


def _swapped(one: str, other: str, data: bytes) -> bytes:
    spare = "999999.0.0"
    return retagged(retagged(retagged(data, [one], spare), [other], one), [spare], other)


def side_of(suite: Suite) -> Side:
    spec, reference = suite.spec, Reference(suite.spec)
    return Side(
        root=spec.root,
        version=spec.version,
        rules=probe.rules_of(spec),
        written=dict(suite.written),
        all_cases=lambda: suite.cases,
        read=reader_of(reference),
        problems=lambda data: [(problem.line, problem.requirement) for problem in reference.validate(data)],
        suite=suite,
        reference=reference,
    )


class Base:
    """The commit that the working tree is compared with, written out in a folder."""

    def __init__(self, commit: Commit, root: Path, stack: ExitStack) -> None:
        self.commit, self.root = commit, root
        self._stack = stack
        self.under_new_code = cache(self._under_new_code)

    @cached_property
    def format(self) -> YamlMapping:
        try:
            return read_yaml(self.root / "spec" / "format.yaml")
        except InputError as error:
            raise self._refusal(str(error)) from None

    @cached_property
    def versions(self) -> Versions:
        """Suite 0.1.0 knew one version, and listed none."""
        try:
            return build_versions(self.format) if "versions" in self.format else Versions(tuple(DEFAULT_FORMATS), None)
        except InputError as error:
            raise self._refusal(str(error)) from None

    def side(self, version: str, code_differs: bool) -> Side:
        """The base as it was. Only its own code can say that, unless today's is the same."""
        if not code_differs:
            try:
                return side_of(load_suite(self.root, version=version))
            except InputError as error:
                raise self._refusal(str(error)) from None
        ask = partial(self._ask, version if "versions" in self.format else None)
        cases = {data["id"]: _case(data) for data in ask("cases")}
        return Side(
            root=self.root,
            version=version,
            rules=ask("rules"),
            written={name: case for name, case in cases.items() if not case.derived},
            all_cases=lambda: cases,
            read=lambda data: _reading(*ask("answers", data)),
            problems=partial(ask, "problems"),
        )

    def _under_new_code(self, version: str) -> Side | None:
        """Its data under today's code, or None if that code cannot follow it."""
        with suppress(Exception):  # Its files fit its own schemas, so today's loader may fail on them in any way.
            return side_of(load_suite(self.root, version=version))
        return None

    def _ask(self, version: str | None, question: str, *arguments: bytes) -> Any:
        process, log = self._probe
        assert process.stdin and process.stdout
        try:
            pickle.dump((question, version, *arguments), process.stdin)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            process.wait()
            log.seek(0)
            last_line = log.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise self._refusal(last_line.partition(": ")[2] or last_line or "its process ended") from None

    @cached_property
    def _probe(self) -> tuple[subprocess.Popen[bytes], IO[bytes]]:
        if not (self.root / "harness" / "mtgr_conformance" / "__init__.py").is_file():
            raise InputError(f"the base, {self.commit.id[:7]}, has no code to run; name a later commit with --base")
        log = self._stack.enter_context(TemporaryFile())  # noqa: SIM115
        command, pipe = [*PYTHON, probe.__file__], subprocess.PIPE
        process = subprocess.Popen(command, env=environment_of(self.root), stdin=pipe, stdout=pipe, stderr=log)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process, log

    def _refusal(self, cause: str) -> InputError:
        cause = shortened(cause.replace(f"{self.root}{os.sep}", ""), 300)
        return InputError(f"the base, {self.commit.id[:7]}, cannot run: {cause}; name another commit with --base")


@contextmanager
def opened_base(repository: Repository, commit: Commit) -> Iterator[Base]:
    with TemporaryDirectory(prefix="mtgr-base-") as folder, ExitStack() as stack:
        root = Path(folder).resolve()
        repository.extract(commit.id, root)
        yield Base(commit, root, stack)


def _reading(document: dict[str, Any] | None, problems: list[tuple[int, int]], states: list[Any] | None) -> Reading:
    return Reading(document, tuple(problems), states)


def _case(data: dict[str, Any]) -> Case:
    typed: dict[str, Any] = {
        "fair": tuple(FairAnswer(*answer) for answer in data["fair"]),
        "warnings": tuple(ExpectedWarning(*warning) for warning in data["warnings"]),
        "where": Location(Path(data["where"][0]), data["where"][1]),
        "golden_path": Path(data["golden_path"]),
    }
    return Case(about="", decisions=(), **(data | typed))
