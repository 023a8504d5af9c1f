"""Check 5: causes."""

from mtgr_conformance.reference.checks.audit import Audit
from mtgr_conformance.reference.diagnosis import options
from mtgr_conformance.reference.language import Line
from mtgr_conformance.reference.steps import check, ending_check


@check("check.cause-missing", on=lambda spec, statement: statement.cause == "required")
def cause_present(audit: Audit, line: Line) -> None:
    if "cause" not in line.ending:
        audit.fault("check.cause-missing", f"`{line.rule.type}` needs a cause; write `by ?` if it is unknown")


@ending_check("check.cause-needless", "check.cause-kind", "check.cause-introduced", "check.cause-player")
def cause_fits(audit: Audit, line: Line) -> None:
    statement = line.rule.statement
    for kind, value in line.ending.get("cause", {}).items():
        if statement.cause == "none":
            audit.fault("check.cause-needless", f"`{line.rule.type}` takes no cause here")
        elif statement.cause_kinds and kind not in statement.cause_kinds:
            wanted = options([f"`{kind}`" for kind in statement.cause_kinds])
            audit.fault("check.cause-kind", f"expected a cause of the kind {wanted}, found one of the kind `{kind}`")
        elif kind in ("object", "cost") and value not in audit.objects:
            cause = f"the cause {value} has not been introduced by a `new` line"
            audit.fault("check.cause-introduced", cause, once=("cause", value))
        elif kind == "player" and value not in audit.names:
            audit.fault("check.cause-player", audit.not_a_player(value))
