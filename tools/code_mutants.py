"""Makes the mutants of a Python file."""

import ast
from collections.abc import Iterator
from difflib import ndiff
from typing import NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.provider import OperatorProvider
from unseen_code import why_unseen

DELETION = "DeleteStatement"
_NEGATIONS = {"Eq": "NotEq", "NotEq": "Eq", "Is": "IsNot", "IsNot": "Is"}


class Mutant(NamedTuple):
    module: str
    operator: str
    line: int
    lines: range | None
    """Those of its statement, if that is in a function's body. Only a case that runs one of them can kill it."""
    source: str
    change: str
    unseen: str | None
    """Why no adapter's reply could show it: `message`, `recovery` or `linter`."""

    @property
    def recasts_equality(self) -> bool:
        """Whether it turns `==`, `!=`, `is` or `is not` into another comparison than its negation.

        Between the few words that can stand there, `<=` or `is` often means just what `==` does.
        """
        *_, old, new = ("", *self.operator.split("_"))
        return old in _NEGATIONS and new != _NEGATIONS[old]


def mutants_of(module: str, source: str) -> Iterator[Mutant]:
    """Every distinct mutant that compiles, except those of type annotations, which are not behaviour."""
    tree = ast.parse(source)
    seen = {ast.dump(tree)}
    for operator, mutated in (*_by_cosmic_ray(source), *_by_deletion(source, tree)):
        try:
            shape = ast.dump(ast.parse(mutated))
        except SyntaxError:
            continue
        line, column = _first_difference(source, mutated)
        path = _path_to(tree, line, column)
        if shape not in seen and not _in_annotation(path):
            seen.add(shape)
            changed = (it for it in ndiff(source.splitlines(), mutated.splitlines()) if it[0] in "-+")
            change = "\n".join(f"{it[0]} {it[2:].strip()}" for it in changed)
            yield Mutant(module, operator, line, _statement_lines(path), mutated, change, why_unseen(path))


def _by_cosmic_ray(source: str) -> Iterator[tuple[str, str]]:
    provider, nodes = OperatorProvider(), list(ast_nodes(get_ast(source)))
    for name in provider:
        if not provider[name].arguments():  # The others need to be told which variables to use.
            operator = provider[name]()
            for occurrence in range(sum(1 for node in nodes for _ in operator.mutation_positions(node))):
                yield name, mutate_code(source, operator, occurrence)


def _by_deletion(source: str, tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Cosmic Ray has no operator for the commonest slip in a replay: a step left out."""
    lines = source.splitlines(keepends=True)
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for node in ast.walk(function):
            is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
            if is_call or isinstance(node, ast.Assign | ast.AugAssign):
                kept = [*lines[: node.lineno - 1], " " * node.col_offset + "pass\n", *lines[node.end_lineno :]]
                yield DELETION, "".join(kept)


def _first_difference(source: str, mutated: str) -> tuple[int, int]:
    at = next((at for at, pair in enumerate(zip(source, mutated, strict=False)) if pair[0] != pair[1]), len(mutated))
    return source.count("\n", 0, at) + 1, at - source.rfind("\n", 0, at) - 1


def _path_to(tree: ast.AST, line: int, column: int) -> list[ast.AST]:
    """The nodes that hold this place, outermost first."""
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.expr | ast.keyword | ast.arg)
        and (node.lineno, node.col_offset) <= (line, column) < (node.end_lineno or 0, node.end_col_offset or 0)
    ]


def _statement_lines(path: list[ast.AST]) -> range | None:
    *outer, statement = [node for node in path if isinstance(node, ast.stmt)] or [None]
    if statement and any(isinstance(node, ast.FunctionDef) for node in outer):
        return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
    return None


def _in_annotation(path: list[ast.AST]) -> bool:
    return any(getattr(node, key, None) in path for node in path for key in ("annotation", "returns"))
