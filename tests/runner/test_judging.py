import json
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from mtgr_conformance.cases import ExpectedWarning, FairAnswer, read_golden
from mtgr_conformance.reference import Reference
from mtgr_conformance.runner import (
    OPS,
    NoAnswer,
    Reply,
    ReportedProblem,
    applies,
    differences,
    interpret,
    is_right_problem,
    judge,
    payload,
    protocol,
)
from mtgr_conformance.spec.schemas import first_violation, load_schema


def read(op, data):
    try:
        return interpret(op, protocol.decode(data))
    except protocol.MalformedError as malformed:
        return malformed.fault


@pytest.mark.parametrize(
    ("op", "reply", "well_formed"),
    [
        ("parse", '{"document":{}}', True),
        ("parse", '{"document":{},"problems":[]}', True),
        ("parse", '{"document":{},"problems":null,"error":null,"extra":1}', True),
        ("parse", '{"document":null,"problems":[{}]}', True),
        ("parse", '{"problems":[{"line":null,"check":1,"column":4,"message":7}]}', True),
        ("parse", "{}", False),
        ("parse", '{"problems":[]}', False),
        ("parse", '{"document":{"games":null},"problems":[{}],"error":""}', True),
        ("parse", '{"document":false,"problems":[{}],"error":false}', True),
        ("parse", '{"document":{"games":[{}]},"problems":[{}]}', False),
        ("parse", '{"document":{},"problems":false}', False),
        ("parse", '{"document":[]}', False),
        ("parse", '{"problems":["bad"]}', False),
        ("parse", '{"problems":[null]}', False),
        ("validate", '{"problems":[]}', True),
        ("validate", '{"problems":[{"line":7.0,"check":1}]}', True),
        ("validate", '{"problems":null}', True),
        ("validate", '{"problems":{}}', False),
        ("validate", '{"document":{}}', False),
        ("validate", '{"document":{"games":0},"problems":[{}]}', False),
        ("validate", '{"problems":[{"line":7,"check":true}]}', False),
        ("validate", '{"problems":[{"line":"7","check":1}]}', False),
        ("validate", '{"problems":[{"line":7.5,"check":1}]}', False),
        ("replay", '{"states":[]}', True),
        ("replay", '{"states":{}}', False),
        ("replay", '{"problems":[{}],"states":null}', True),
        ("replay", '{"problems":null,"states":null}', False),
        ("write", '{"text":""}', True),
        ("write", '{"text":["a"]}', False),
        ("hello", '{"name":"a","version":"1","ops":["parse"]}', True),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":null}', True),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":"0.3.0"}', False),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":["0.3.0","10.0.1"]}', True),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":["0.3.0","0.3.0x"]}', False),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":["0.3.0","0.03.0"]}', False),
        ("hello", '{"name":"a","version":"1","ops":["parse"],"formats":["0.3"]}', False),
        ("hello", '{"name":"a","ops":["parse"]}', False),
        ("hello", '{"name":"a","version":"1","ops":[{}]}', False),
    ],
)
def test_the_harness_and_the_schema_agree_on_what_is_well_formed(op, reply, well_formed):
    answer = read(op, reply.encode())
    assert isinstance(answer, Reply) if well_formed else answer.outcome == "malformed"
    schema = {"$ref": f"#/$defs/{op}", "$defs": load_schema("reply")["$defs"]}
    assert Draft202012Validator(schema).is_valid(json.loads(reply)) == well_formed


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (b'{"document":{"a":1,"a":1}}', "repeated key"),
        (b'{"problems":[{}],"problems":[{}]}', "repeated key"),
        (b'{"document":{"a":NaN}}', "not JSON"),
        (b'{"document":{},"took":-Infinity}', "not JSON"),
        (b'\xef\xbb\xbf{"document":{}}', "not JSON"),
        (b'{"document":{"a":"\xed\xa0\x80"}}', "not UTF-8"),
        (b'{"document":{"a":' + b"9" * 100_000 + b"}}", "number too long"),
        (b'{"document":' + b"[" * 200_000, "nested too deeply"),
        (b"[]", "not a JSON object"),
        (b"\r", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_reply_that_is_not_strict_json_is_malformed(reply, cause):
    fault = read("parse", reply)
    assert fault.outcome == "malformed"
    assert cause in fault.cause


@pytest.mark.parametrize("error", [b'"no"', b"0", b"{}"])
def test_an_error_is_a_crash_even_beside_a_problem(error):
    assert read("parse", b'{"error":%b,"problems":[{}]}' % error).outcome == "crash"


def test_problems_in_a_replay_reply_are_a_wrong_answer_even_beside_the_right_states(small_suite):
    case = small_suite.cases["move/top-nth"]
    answer = interpret("replay", {"states": read_golden(case).states, "problems": [{"line": 3}]})
    assert judge(case, "replay", answer, None)[:2] == ("fail", "rejected a valid record")


@pytest.mark.parametrize(
    ("got", "wanted", "found"),
    [
        ({"b": 2, "a": 1.0}, {"a": 1, "b": 2}, []),
        ({"a": None, "b": False, "c": [], "d": {"e": {"f": None}}}, {}, []),
        ({"a": 0}, {}, ["$.a: got 0, wanted nothing"]),
        ({"a": ""}, {}, ['$.a: got "", wanted nothing']),
        ({"a": False}, {"a": 0}, ["$.a: got false, wanted 0"]),
        ([{"a": {"b": None}}], [{"a": {"b": 1}}], ['$[0].a: got {"b":null}, wanted {"b":1}']),
        ({}, {"a": True}, ["$.a: got nothing, wanted true"]),
        ({"a": [False]}, {"a": [0]}, ["$.a[0]: got false, wanted 0"]),
        ({"a": 0.0, "b": None}, {}, ["$.a: got 0, wanted nothing"]),
        ({"b": None}, {"a": "x"}, ['$.a: got nothing, wanted "x"']),
        ({"a": 1}, {"a": True}, ["$.a: got 1, wanted true"]),
        ({"a": "1"}, {"a": 1}, ['$.a: got "1", wanted 1']),
        ({"a": 1.5}, {"a": 1}, ["$.a: got 1.5, wanted 1"]),
        ({"a b": [None]}, {}, ['$["a b"]: got [null], wanted nothing']),
        ([1, 2], [2, 1], ["$[0]: got 1, wanted 2", "$[1]: got 2, wanted 1"]),
        ([1, 3, 4], [1, 2, 3, 4], ["$[1]: got 3, wanted 2", "$: got a list of 3, wanted a list of 4"]),
        ([1, 2], [1], ["$[1]: got 2, wanted nothing", "$: got a list of 2, wanted a list of 1"]),
    ],
)
def test_compares_in_normal_form_with_strict_types(got, wanted, found):
    assert list(map(str, differences(got, wanted))) == found


def test_json_too_deep_to_normalize_is_a_difference():
    deep = []
    for _ in range(5000):
        deep = [deep]
    assert differences({"games": deep}, {"games": [1]})


@pytest.mark.parametrize(
    ("reported", "fair", "right"),
    [
        ([(7, 3)], [(7, 3)], True),
        ([(9, 4), (7, 3), (7, 3)], [(7, 3)], True),
        ([(8, 7)], [(7, 7), (8, 7)], True),
        ([(7, 3), (7, 4)], [(7, 3), (7, 4)], True),
        ([(None, 1)], [(None, 1)], True),
        ([(30, 1)], [(None, 1)], True),
        ([], [(7, 3)], False),
        ([(7, 3), (7, 4)], [(7, 3)], False),
        ([(7, 3), (6, 3)], [(7, 3)], False),
        ([(7, 4)], [(7, 3), (8, 4)], False),
        ([(7, None)], [(7, 3)], False),
        ([(None, 3)], [(7, 3)], False),
        ([(None, 5), (7, 3)], [(7, 3)], False),
        ([(None, 2)], [(None, 1)], False),
    ],
)
def test_every_problem_on_the_lowest_line_must_be_fair(reported, fair, right):
    assert (
        is_right_problem([ReportedProblem(*pair, "") for pair in reported], [FairAnswer(*pair) for pair in fair])
        is right
    )


def test_each_kind_of_case_goes_to_its_operations(small_suite):
    cases = {**small_suite.cases} | {
        "warned": replace(small_suite.cases["move/top-nth"], warnings=(ExpectedWarning(1, ""),))
    }
    assert {name: " ".join(op for op in OPS if applies(case, op)) for name, case in cases.items()} == {
        "move/top-nth": "parse validate replay write",
        "tap/after-escape": "parse validate replay write",
        "warned": "parse validate replay",
        "move/top-1": "parse validate",
        "tap/untap-untapped": "validate",
        "life/negative-zero": "parse validate",
    }


def test_requests_fit_their_schema(small_suite):
    requests = [protocol.request(1, op, payload(small_suite.cases["move/top-nth"], op)) for op in OPS]
    requests.append(protocol.request(0, "hello", None))
    assert [first_violation(json.loads(sent), "request") for sent in requests] == [None] * 5
    assert first_violation({"id": 1, "op": "write", "base64": ""}, "request")


def test_an_open_case_is_noted_even_if_it_crashes(small_suite):
    verdict = judge(small_suite.cases["life/negative-zero"], "parse", NoAnswer("crash", "died"), None)
    assert (verdict.outcome, verdict.cause, verdict.failed) == ("open", "crash", False)


def test_a_wrong_state_fails(small_suite):
    case = small_suite.cases["move/top-nth"]
    states = read_golden(case).states
    states[0]["players"][0]["library"] = 40
    [found] = judge(case, "replay", Reply(states), None).differences
    assert str(found) == "$[0].players[0].library: got 40, wanted 41"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0:01 ", "0:01.000 ", ""),
        ("top 3", "top 4", "the text means another document at $.games[].body[].nth"),
        ("\n", "\r\n", "the text is not a record"),
        ("Case", "\ud800", "the text is not a record"),
    ],
    ids=["spelt otherwise", "another meaning", "CRLF", "lone surrogate"],
)
def test_written_text_is_judged_by_what_it_means(small_suite, old, new, cause):
    case = small_suite.cases["move/top-nth"]
    verdict = judge(case, "write", Reply(case.data.decode().replace(old, new)), Reference(small_suite.spec).parse)
    assert (verdict.outcome, verdict.cause) == ("fail" if cause else "pass", cause)
