"""Two failures that share a signature are counted as one fault."""

import re
from collections.abc import Hashable

from mtgr_conformance.fuzz.comparing import Failure
from mtgr_conformance.generate import RecordBuilder
from mtgr_conformance.spec import lexer

_VALUES = re.compile(lexer.STRING + "|`[^`]*`|'[^']*'|[0-9]+")


def answer_signatures(failure: Failure) -> set[Hashable]:
    """Describe what is wrong with the answer, leaving out the values that vary from record to record."""
    case, verdict, complaint = failure.expected.case, failure.verdict, failure.complaint
    if verdict.differences:
        difference = verdict.differences[0]
        got, wanted = difference.got, difference.wanted
        if (got + wanted).isdecimal():  # One mistake in reading numbers shows in many fields.
            return {verdict.cause, (verdict.kind, difference.steps[-1]), (verdict.kind, int(got) - int(wanted))}
        return {verdict.cause, (got, wanted)}
    if complaint and (not case.fair or (complaint.line or 0) < (case.fair[0].line or 0)):  # It refuses a valid line.
        return {complaint.check if complaint.check not in (None, 1) else _VALUES.sub("", complaint.message)}
    if case.kind == "invalid" and verdict.outcome == "fail":
        return {(verdict.cause, case.covers)}
    return {(verdict.cause, _VALUES.sub("", verdict.detail))}


def text_signatures(shrunk: Failure, builder: RecordBuilder) -> set[Hashable]:
    """Odd text that shrinking could not remove from a string or a comment must be what the adapter gets wrong."""
    lines, scene = shrunk.data.decode(errors="replace").split("\n"), builder.data.decode()
    own_lines = [lines[number - 1] for number in builder.own_lines(shrunk.data)]
    texts = {match[0][1:].rstrip('"}') for line in own_lines for match in lexer.free_texts(line)}
    return {(shrunk.op, shrunk.verdict.kind, text) for text in texts if text not in scene and not text.isalnum()}
