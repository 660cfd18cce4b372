import re

TOKEN = re.compile(r"[()]|[^\s()]+")


class ExpressionError(ValueError):
    """The text is no licence expression."""


def options(text):
    """The alternatives on offer, each a sorted list of licences that apply together."""
    tokens = TOKEN.findall(text)
    found = _expression(tokens)
    if tokens:
        raise ExpressionError(f"unexpected {tokens[0]!r} in {text!r}")
    return [sorted(licences) for licences in found]


def _expression(tokens):
«% block expression %»
    found = _operand(tokens)
    while tokens and tokens[0] in ("AND", "OR"):
        operator, right = tokens.pop(0), _operand(tokens)
        found = found + right if operator == "OR" else [a | b for a in found for b in right]
    return found
«% endblock %»


def _operand(tokens):
    if not tokens or tokens[0] in ("AND", "OR", ")"):
        raise ExpressionError("a licence is missing")
    token = tokens.pop(0)
    if token != "(":
        return [{token}]
    found = _expression(tokens)
    if not tokens or tokens.pop(0) != ")":
        raise ExpressionError("a bracket is not closed")
    return found
