from random import Random

from mtgr_conformance.cases import load_suite
from mtgr_conformance.reference import Reference


def test_no_answer_depends_on_the_records_that_were_read_before():
    suite = load_suite()
    keeping, forgetting = Reference(suite.spec), Reference(suite.spec)
    keeping.parser.memory.limit = keeping.parser.short_memory.limit = 10**9
    records = [case.data for case in Random(0).sample(list(suite.written.values()), 1000)]
    for data in records * 2:
        forgetting.parser.forget()
        assert keeping.lint(data) == forgetting.lint(data)
