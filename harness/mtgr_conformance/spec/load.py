"""Builds the spec from the YAML files."""

from contextlib import nullcontext
from pathlib import Path

from mtgr_conformance.errors import InputError, Location
from mtgr_conformance.spec.citations import CITATIONS_FILE, Citation, CitationReader
from mtgr_conformance.spec.decisions import Decision, build_decision, with_amendments
from mtgr_conformance.spec.grammar import Choice, Definition, Lexical, Node, SomeInOrder, Words
from mtgr_conformance.spec.links import check_links, claim, refer
from mtgr_conformance.spec.model import SHOWN_BY_CASES, TOP, VERSION_TAG, Check, Requirement, Spec, Statement, Topic
from mtgr_conformance.spec.notation import located, read_syntax
from mtgr_conformance.spec.pattern import Pattern, check_repeats, parse_pattern
from mtgr_conformance.spec.root import BUILT_IN_ROOT, SCHEMAS
from mtgr_conformance.spec.schemas import checked, data_file
from mtgr_conformance.spec.state import HOLDERS, StateField, build_field, fill_in_clauses
from mtgr_conformance.spec.versions import Versions, build_versions
from mtgr_conformance.spec.yamlfile import YamlMapping, yaml_files

NOT_TOPICS = ("format", "citations", "verified", "state")
"""The files of spec/ that hold no requirements. Each has a schema of the same name."""

_DEFAULT_ENDING = "ENDING"
_NO_ENDING = "nothing"


def load_spec(root: Path = BUILT_IN_ROOT, thorough: bool = False, version: str | None = None) -> Spec:
    """Read `root`/spec and `root`/decisions, as they hold in one version: by default, the newest released.

    With `thorough`, also check every file against its schema.
    """
    with data_file(root / "spec" / "format.yaml", "format", thorough, schema_folder(root)) as format_:
        order = {name: index for index, name in enumerate(format_["topics"])}
        bases = [basis["name"] for basis in format_["bases"]]
        versions = build_versions(format_)
        upstream = format_["upstream"]
        refer(upstream["described_by"], versions.names, "version", upstream.where("described_by"))
    loader = _Loader(root, thorough, versions, versions.choose(version))
    loader.read_state()
    paths = [path for path in yaml_files(root / "spec") if path.stem not in NOT_TOPICS]
    for name in order:
        refer(name, [path.stem for path in paths], "topic file", format_.where("topics"))
    for path in sorted(paths, key=lambda path: order.get(path.stem, len(order))):
        loader.read_topic(path, bases)
    decisions = loader.read_decisions()
    cited = [citation for decision in decisions.values() for citation in decision.citations]
    spec = Spec(
        root=root,
        format=format_,
        version=loader.version,
        versions=versions,
        elsewhere=frozenset(loader.elsewhere - loader.claimed.keys()),
        topics=loader.topics,
        requirements=loader.requirements,
        definitions=loader.definitions,
        statements=loader.statements,
        nesting=loader.nesting(),
        state=loader.state,
        checks=loader.checks,
        decisions=decisions,
        citations=(*cited, *loader.read_citations()),
    )
    check_links(spec)
    return spec


def load_versions(root: Path = BUILT_IN_ROOT) -> Versions:
    with data_file(root / "spec" / "format.yaml", "format", False, schema_folder(root)) as format_:
        return build_versions(format_)


def schema_folder(root: Path) -> Path:
    """A checkout's files are judged by its own schemas."""
    own = root / "spec" / "schemas"
    return own if own.is_dir() else SCHEMAS


class _Loader:
    def __init__(self, root: Path, thorough: bool, versions: Versions, version: str) -> None:
        self.root = root
        self.versions = versions
        self.version = version
        self.elsewhere: set[str] = set()
        """The IDs of the entries that hold only in other versions."""
        self.thorough = thorough
        self.schemas = schema_folder(root)
        self.citation_reader = CitationReader(root, thorough, self.schemas)
        self.topics: dict[str, Topic] = {}
        self.requirements: dict[str, Requirement] = {}
        self.definitions: dict[str, Definition] = {}
        self.statements: dict[str, Statement] = {}
        self.state: dict[str, StateField] = {}
        self.checks: dict[str, Check] = {}
        self.claimed: dict[str, Location] = {}

    def read_state(self) -> None:
        with data_file(self.root / "spec" / "state.yaml", "state", self.thorough, self.schemas) as document:
            for holder in HOLDERS:
                for data in document[holder]:
                    if self.versions.holds(data, self.version):
                        field = build_field(holder, data)
                        claim(field.key, self.claimed, field.where)
                        self.state[field.key] = field

    def read_topic(self, path: Path, bases: list[str]) -> None:
        with data_file(path, "topic", self.thorough, self.schemas) as topic:
            self.topics[path.stem] = Topic(path.stem, topic["title"], topic["about"])
            by_id: dict[str, list[YamlMapping]] = {}
            for data in topic["requirements"]:
                by_id.setdefault(data["id"], []).append(data)
            for data in (data for entries in by_id.values() for data in self.versions.merge_entries(entries)):
                # The topic's schema cannot tell whether an entry that lists only some keys is whole once merged.
                with checked(data, "requirement", self.thorough, self.schemas) if "since" in data else nullcontext():
                    refer(data["basis"], bases, "basis", data.where("basis"))
                    if self.versions.holds(data, self.version):
                        self.add(data, path.stem)
                    else:
                        self.elsewhere.add(data["id"])

    def add(self, data: YamlMapping, topic: str) -> None:
        claim(data["id"], self.claimed, data.where("id"))
        fill_in_clauses(data, self.state.values())
        dated_words = self.filter_words(data)
        by_cases = "example_cases" in data or data["id"].partition(".")[0] in SHOWN_BY_CASES
        requirement = Requirement(
            id=data["id"],
            says=data["says"],
            basis=data["basis"],
            reason=data.get("reason"),
            example="" if by_cases else self.retagged(data["example"]),
            topic=topic,
            data=data,
            where=data.where("id"),
            dated_words=dated_words,
        )
        self.requirements[requirement.id] = requirement
        if "defines" in data:
            claim(data["defines"], self.claimed, data.where("defines"))
            self.definitions[data["defines"]] = Definition(
                data["defines"], _node(data, self.version), requirement.id, data.get("called"), data.get("role")
            )
        if requirement.kind == "statement":
            statement = _statement(data)
            self.statements[statement.name] = statement
        if "check" in data:
            self.checks[requirement.id] = Check(
                requirement.id,
                data["check"],
                data.get("suspended", False),
                data.get("waived_by"),
                tuple(data.get("compares", ())),
            )

    def filter_words(self, data: YamlMapping) -> dict[str, YamlMapping]:
        """Reduce a vocabulary to the plain words of this version. Returns the entries that have `since` or `until`."""
        dated = {}
        for key in data.keys() & {"words", "some_in_order"}:
            seen: dict[str, Location] = {}
            for item, line in zip(data[key], data[key].lines, strict=True):
                if isinstance(item, str):
                    claim(item.strip(), seen, Location(data.path, line))
                elif self.versions.holds(item, self.version):
                    claim(item["word"], seen, item.where())
                    dated[item["word"]] = item
            if not seen:
                raise InputError(f"no word is left in version {self.version}", data.where(key))
            data[key][:], data[key].lines = seen, [where.line for where in seen.values()]
        return dated

    def retagged(self, example: str) -> str:
        """An example is written once, with the tag of any version."""
        for name in self.versions.names:
            example = example.replace(f'[{VERSION_TAG} "{name}"]', f'[{VERSION_TAG} "{self.version}"]')
        return example

    def drop_links_elsewhere(self, holders: list[YamlMapping]) -> None:
        """Remove links to requirements that hold only in other versions. A decision or a citation outlives them."""
        for holder in holders:
            if "requirements" in holder:
                names = holder["requirements"]
                names[:] = [name for name in names if name in self.requirements or name not in self.elsewhere]

    def nesting(self) -> dict[str, tuple[str, ...]]:
        rules = [requirement.data for requirement in self.requirements.values()]
        anywhere = [name for rule in rules if "anywhere" in rule for name in self.members(rule, "anywhere")]
        nesting: dict[str, tuple[str, ...]] = {}
        for rule in rules:
            if isinstance(rule, YamlMapping) and "children" in rule:
                parent = rule.get("parent", TOP)
                refer(parent, [TOP, *self.statements], "statement", rule.where("parent"))
                claim(f"the children of {parent}", self.claimed, rule.where("children"))
                nesting[parent] = (*self.members(rule, "children"), *anywhere)
        return nesting

    def members(self, rule: dict[str, object], key: str) -> list[str]:
        """The statements that a list of statements and groups names."""
        assert isinstance(rule, YamlMapping)
        known = {name for statement in self.statements.values() for name in (statement.name, statement.group)}
        known |= {name.removeprefix("statement.") for name in self.elsewhere}
        for name in rule[key]:
            refer(name, known, "statement or group", rule.where(key))
        return [name for name, statement in self.statements.items() if {name, statement.group} & set(rule[key])]

    def read_decisions(self) -> dict[str, Decision]:
        every_decision, in_this_version = [], []
        for path in yaml_files(self.root / "decisions"):
            with data_file(path, "decision", self.thorough, self.schemas) as data:
                self.drop_links_elsewhere([*data["items"], *data.get("citations", ())])
                decision = build_decision(data, self.citation_reader.citations_in(data))
                every_decision.append(decision)
                if not self.versions.holds(data, self.version):
                    self.elsewhere.update([decision.id, *decision.part_ids])
                    continue
                claim(decision.id, self.claimed, decision.where)
                for part in decision.parts:
                    claim(part.id, self.claimed, part.where)
                in_this_version.append(decision)
        return {decision.id: with_amendments(decision, every_decision) for decision in in_this_version}

    def read_citations(self) -> tuple[Citation, ...]:
        if not (self.root / CITATIONS_FILE).exists():
            return ()
        with data_file(self.root / CITATIONS_FILE, "citations", self.thorough, self.schemas) as data:
            self.drop_links_elsewhere(data["citations"])
            return self.citation_reader.citations_in(data)


def _statement(data: YamlMapping) -> Statement:
    name = data["id"].partition(".")[2]
    ending = data.get("ending", _DEFAULT_ENDING)
    return Statement(
        name=name,
        type=data.get("type", name),
        group=data.get("group", name),
        syntax=_syntax(data),
        ending=None if ending == _NO_ENDING else ending,
        cause=data["cause"],
        cause_kinds=tuple(data["cause_kinds"]) if "cause_kinds" in data else None,
        requirement=data["id"],
    )


def _node(data: YamlMapping, version: str) -> Node:
    if "names_version" in data:
        return Words((version,))
    if "words" in data:
        return Words(tuple(data["words"]))
    if "some_in_order" in data:
        return SomeInOrder(tuple(data["some_in_order"]))
    if "pattern" not in data:
        return _syntax(data)
    return Lexical(
        pattern=located(_pattern, data["pattern"], data.where("pattern")),
        value=data.get("value", "text"),
        excepted=located(_pattern, data["except"], data.where("except")) if "except" in data else None,
        escapes=tuple((escape["write"], escape["means"]) for escape in data.get("escapes", ())),
    )


def _pattern(source: str) -> Pattern:
    pattern = parse_pattern(source)
    check_repeats(pattern)
    return pattern


def _syntax(data: YamlMapping) -> Node:
    source = data["syntax"]
    if isinstance(source, str):
        return read_syntax(source, data.where("syntax"))
    forms = zip(source, source.lines, strict=True)
    return Choice(tuple(read_syntax(form, Location(data.path, line)) for form, line in forms))
