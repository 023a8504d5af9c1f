"""The records that `fuzz`, `mutate` and the gate sample: what they reach, and how they shrink."""

from dataclasses import replace
from itertools import chain, combinations, islice

import pytest

from mtgr_conformance.cases import load_suite
from mtgr_conformance.generate import (
    builder_for,
    derivations,
    find_witness,
    random_games,
    reader_of,
    shrink,
)
from mtgr_conformance.generate.sampling import Sampler, SeededRandom
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage, all_features
from mtgr_conformance.spec.notation import parse_syntax
from support import FIRST_VERSION

SUITE = load_suite(version=FIRST_VERSION)
REFERENCE = Reference(SUITE.spec)
BUILDER = builder_for(SUITE, REFERENCE)


def own_text(data):
    return [data.split(b"\n")[number - 1].decode() for number in BUILDER.own_lines(data)]


def lines_of(records, reference=REFERENCE):
    return [line for data in records for game in reference.parser.read(data).games for line in game.body]


def test_a_seed_gives_the_same_choices_on_every_version_of_python():
    rng = SeededRandom(7)
    assert ([rng.below(100) for _ in range(4)], "".join(rng.shuffled("abcdef"))) == ([71, 87, 95, 29], "fcbdae")


def test_the_derivations_use_all_of_the_grammar():
    coverage = Coverage(REFERENCE)
    assert all_features(SUITE.spec).difference(*map(coverage.features, derivations(BUILDER))) == set()


def test_each_three_clauses_that_go_together_appear_in_a_record_that_is_judged():
    records = list(Sampler(BUILDER, 1).clause_triples())
    assert len(records) < 100
    assert [data for data in records if REFERENCE.validate(data) or REFERENCE.open_points(data)] == []
    found = {(line.statement.name, frozenset(line.fields)) for line in lines_of(records)}
    notes, entering = "nags brace_comment line_comment", "face tapped attacking types pt"
    for name, clauses in [
        ("move", f"as {entering} cause replacements {notes}"),
        ("move", f"as place nth cause {notes}"),
        ("new-card", f"{entering} print src {notes}"),
        ("keyframe-object", f"player face types pt tapped attached adventure companion goaded counters emblem {notes}"),
        ("cast", f"fused cause replacements {notes}"),
    ]:
        for three in combinations(clauses.split(), 3):
            assert any(statement == name and fields.issuperset(three) for statement, fields in found), (name, three)


def test_games_are_mostly_valid_and_use_nearly_every_event():
    records = list(islice(random_games(BUILDER, 1), 800))
    valid = [data for data in records if not REFERENCE.validate(data)]
    used = {line.statement.name for line in lines_of(valid)}
    assert len(records) * 0.6 < len(valid) < len(records)
    # An ending comes once a game, mostly with a wrong result, and any one seed may miss a rare event.
    assert len(set(SUITE.spec.nesting["step"]) - used - {*SUITE.spec.bindings["check.after-end"].statements}) <= 3
    assert {"keyframe-object", "keyframe-effect", "stack-spell", "stack-ability"} <= used


def test_near_misses_of_the_grammar_mostly_do_not_parse():
    records = list(islice(Sampler(BUILDER, 1).near_misses(), 600))
    assert sum(bool(REFERENCE.parser.read(data).problems) for data in records) > 450


def test_near_misses_of_a_record_break_many_requirements():
    sampler = Sampler(BUILDER, 1)
    data = BUILDER.with_statement("step", '#1 "Bear Cub" damage "B" 2 by rule:combat-damage $1 {ouch}')
    broken = {problem.requirement for _ in range(600) for problem in REFERENCE.validate(sampler.near_miss_of(data))[:1]}
    assert {"file.utf8", "file.characters", "line.spacing", "line.rule-name", "token.int", "nest.leaf"} <= broken


def test_shrinking_a_game_keeps_only_what_matters_and_renumbers_it():
    def goads_new_object(data):
        goaded = [line.id for line in lines_of([data]) if line.statement.name == "goad" and line.ms]
        return not REFERENCE.validate(data) and any(int(id_[1:]) > 4 for id_ in goaded)

    lines = [
        'new hidden #5 owner "A" in hand',
        '"A" pass',
        'new card #6 "Opt" owner "B" in exile src a:b',
        "#5 reveal by ?",
    ]
    lines += ['#6 "Opt" goad by #1 {a note}', '"B" pass']
    data = BUILDER.scene.fill([], [f"0:01     {line}" for line in lines])[0].encode()
    assert own_text(shrink(data, goads_new_object, BUILDER)) == [
        '0:01     new card #5 "Opt" owner "B" in exile',
        '0:01     #5 "Opt" goad by ?',
    ]


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        (" [amount <amount:INT>]", None),
        ("", ('"A" amount 2', "is now refused")),
        (" [amount <amount:SINT>]", ('"A" amount -0', "is now accepted")),
        (" [amount <n:INT>]", ('"A" amount 2', "has another document")),
    ],
)
def test_a_witness_is_one_line_that_two_specs_treat_differently(clause, expected):
    syntax = parse_syntax("<object:REF> target <target:TARGET>" + clause)
    statement = replace(SUITE.spec.statements["target"], syntax=syntax)
    spec = replace(SUITE.spec, statements=SUITE.spec.statements | {"target": statement})
    kept = {name: requirement for name, requirement in spec.requirements.items() if name != "replay.choices"}
    spec = replace(spec, requirements=kept)
    records = chain(*(derivations(BUILDER, side, ["statement.target"]) for side in (SUITE.spec, spec)))
    found = find_witness(reader_of(REFERENCE), reader_of(Reference(spec)), records, BUILDER)
    assert (found and (found.text.partition(" target ")[2], found.contrast.what)) == expected
