"""Rewrites Python so that it behaves the same, but has other names, lines, size and bytecode."""

import ast
import builtins
import string

from generators.primitives import SeededRandom

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def disguise(source: str, rng: SeededRandom) -> str:
    def fresh_name() -> str:
        return "_" + rng.token(rng.randint(6, 12), string.ascii_lowercase)

    module = ast.parse(source)
    renamed = {name: fresh_name() for name in sorted(_local_names(module))}
    for node in list(ast.walk(module)):
        if isinstance(node, ast.Name):
            node.id = renamed.get(node.id, node.id)
        elif isinstance(node, _Function):
            if ast.get_docstring(node) is not None:
                del node.body[0]
            for _ in range(rng.randint(1, 4)):
                filler = ast.parse(f"{fresh_name()} = {rng.randrange(1000)}").body[0]
                node.body.insert(rng.randint(0, len(node.body)), filler)
    return f"# {rng.token(rng.randint(8, 200))}\n{ast.unparse(module)}\n"


def _local_names(module: ast.Module) -> set[str]:
    """The variables of functions whose names mean nothing else anywhere in the module."""
    local: set[str] = set()
    other = set(dir(builtins))

    def visit(node: ast.AST, in_function: bool) -> None:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                (local if in_function else other).add(node.id)
            return
        for _, value in ast.iter_fields(node):
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, str):
                    other.update(part.split("."))
                elif isinstance(part, ast.AST):
                    inside = in_function and not isinstance(node, ast.ClassDef)
                    visit(part, inside or isinstance(node, _Function))

    visit(module, in_function=False)
    return local - other
