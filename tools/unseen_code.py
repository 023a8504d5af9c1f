"""Tells the code whose work no adapter's reply can show. It goes by where a mutant is, never by whether it survived.

A reply is judged by the line and the check of its first problems alone. So it cannot show a `message` (its wording,
or the line that it points to), `recovery` (what is reported after a first problem), or the `linter`.
"""

import ast
from itertools import takewhile

MESSAGE_FUNCTIONS = {"_pool", "_stack", "_why_unlisted", "not_a_player"}
LINTER_FUNCTIONS = {"warn", "touch", "checks_failed_after_keyframe"}
RECOVERY_FUNCTIONS = {"follows_wrong_entry"}
RECOVERY_NAMES = {"unknown_ids", "spoiled", "reported", "reported_since_keyframe", "once", "wrong_entries"}
"""These only keep one fault from being reported again on later lines."""


def why_unseen(path: list[ast.AST]) -> str | None:
    """`path` is the nodes that hold the mutant, outermost first."""
    functions = [node for node in path if isinstance(node, ast.FunctionDef)]
    names = {function.name for function in functions}
    if names & LINTER_FUNCTIONS:
        return "linter"
    if names & MESSAGE_FUNCTIONS or any(not _wording(function).isdisjoint(path) for function in functions):
        return "message"
    if names & RECOVERY_FUNCTIONS or _is_recovery(path):
        return "recovery"
    return None


def _is_fault(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "fault"


def _wording(function: ast.FunctionDef) -> set[ast.AST]:
    """The message and the `see` of each `fault` call, and the assignments that feed nothing else."""
    found: set[ast.AST] = set()
    for call in (node for node in ast.walk(function) if isinstance(node, ast.Call) and _is_fault(node)):
        for part in (*call.args[1:2], *(it for it in call.keywords if it.arg in ("see", "once"))):
            found.update(ast.walk(part))
    reads = [node for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    assignments = (node for node in ast.walk(function) if isinstance(node, ast.Assign))
    for assignment in sorted(assignments, key=lambda node: -node.lineno):
        target = assignment.targets[0]
        uses = [read for read in reads if read.id in _names(target) and read.lineno > assignment.lineno]
        if isinstance(target, ast.Name | ast.Tuple) and uses and found.issuperset(uses):
            found.update(ast.walk(assignment))
    return found


def _is_recovery(path: list[ast.AST]) -> bool:
    smallest = [node for node in path if isinstance(node, ast.Compare | ast.Assign | ast.Expr)][-1:]
    if any(_names(node) & RECOVERY_NAMES for node in smallest):
        return True
    statement = [node for node in path if isinstance(node, ast.stmt)][-1:]
    if any(isinstance(node, ast.If) and all(map(_only_remembers, node.body)) for node in statement):
        return True
    return any(_follows_fault(getattr(node, "body", None), path) for node in path)


def _only_remembers(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Assign) and bool(_names(statement.targets[0]) & RECOVERY_NAMES)


def _follows_fault(block: object, path: list[ast.AST]) -> bool:
    """Whether the mutant is in an assignment that a `fault` call comes before, in the same block."""
    if not isinstance(block, list) or not any(
        it in path and isinstance(it, ast.Assign | ast.AugAssign) for it in block
    ):
        return False
    return any(isinstance(it, ast.Expr) and _is_fault(it.value) for it in takewhile(lambda it: it not in path, block))


def _names(tree: ast.AST) -> set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in nodes}
