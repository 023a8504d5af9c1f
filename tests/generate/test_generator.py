"""Generated records: what they reach, and that a seed fixes them."""

from dataclasses import replace
from itertools import chain, islice

from mtgr_conformance.cases import load_suite
from mtgr_conformance.generate import Chance, Games, NearMisses, Survey, find_witness, frame_of, reader_of, shrink
from mtgr_conformance.reference import Reference
from mtgr_conformance.reference.coverage import Coverage, all_features
from mtgr_conformance.spec.notation import parse_syntax

SUITE = load_suite()
REFERENCE = Reference(SUITE.spec)
FRAME = frame_of(SUITE, REFERENCE)


def own_text(data):
    return [data.split(b"\n")[number - 1].decode() for number in FRAME.own_lines(data)]


def test_a_seed_gives_the_same_choices_on_every_version_of_python():
    chance = Chance(7)
    assert ([chance.below(100) for _ in range(4)], "".join(chance.shuffled("abcdef"))) == ([71, 87, 95, 29], "fcbdae")


def test_the_survey_takes_every_way_through_the_grammar():
    coverage = Coverage(REFERENCE)
    assert all_features(SUITE.spec).difference(*map(coverage.features, Survey(FRAME).records())) == set()


def test_games_are_mostly_valid_and_use_every_event():
    records = list(islice(Games(FRAME, Chance(1)).records(), 1200))
    valid = [data for data in records if not REFERENCE.validate(data)]
    used = {line.rule.name for data in valid for line in REFERENCE.parser.read(data).games[0].lines}
    assert len(records) * 0.6 < len(valid) < len(records)
    assert (
        len(set(SUITE.spec.nesting["step"]) - used) <= 4
    )  # The endings come once a game, and mostly with a wrong result.
    assert {"keyframe-object", "keyframe-effect", "stack-spell", "stack-ability"} <= used


def test_near_misses_break_many_requirements():
    near = NearMisses(FRAME, Chance(1))
    data = FRAME.played("step", '#1 "Bear Cub" damage "B" 2 by rule:combat-damage $1 {ouch}')
    broken = {problem.requirement for _ in range(600) for problem in REFERENCE.validate(near.of(data))[:1]}
    assert {"file.utf8", "file.characters", "line.spacing", "line.rule-name", "token.int", "nest.leaf"} <= broken


def test_shrinking_a_game_keeps_only_what_matters_and_renumbers_it():
    def goads_new_object(data):
        games = REFERENCE.parser.read(data).games
        goaded = [line.fields["object"]["id"] for game in games for line in game.lines if line.rule.name == "goad"]
        return not REFERENCE.validate(data) and any(int(id_[1:]) > 4 for id_ in goaded)

    lines = [
        'new hidden #5 owner "A" in hand',
        '"A" pass',
        'new card #6 "Opt" owner "B" in exile src a:b',
        "#5 reveal by ?",
    ]
    lines += ['#6 "Opt" goad by #1 {a note}', '"B" pass']
    data = FRAME.scene.fill([], [f"0:01     {line}" for line in lines])[0].encode()
    assert own_text(shrink(data, goads_new_object, FRAME)) == [
        '0:01     new card #5 "Opt" owner "B" in exile',
        '0:01     #5 "Opt" goad by ?',
    ]


def test_a_witness_is_one_line_that_two_specs_treat_differently():
    def witness(syntax):
        statement = replace(SUITE.spec.statements["target"], syntax=parse_syntax(syntax))
        spec = replace(SUITE.spec, statements=SUITE.spec.statements | {"target": statement})
        records = chain(*(Survey(FRAME, it).records(["statement.target"]) for it in (SUITE.spec, spec)))
        found = find_witness(reader_of(REFERENCE), reader_of(Reference(spec)), records, FRAME)
        return found and (found.text.partition(" target ")[2], found.contrast.what)

    assert witness("<object:REF> target <target:TARGET> [amount <amount:INT>]") is None
    assert witness("<object:REF> target <target:TARGET>") == ('"A" amount 0', "is now refused")
    assert witness("<object:REF> target <target:TARGET> [amount <amount:SINT>]") == (
        '"A" amount -10',
        "is now accepted",
    )
    assert witness("<object:REF> target <target:TARGET> [amount <n:INT>]") == ('"A" amount 0', "has another document")
