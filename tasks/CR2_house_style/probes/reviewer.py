"""Calls a function of the module, and reports one aspect of what happened."""

import inspect
from collections.abc import Iterator

from belfry import peals


def look(aspect, name, first=None, options=None):
    function = getattr(peals, name)
    if aspect == "positional":
        parameters = inspect.signature(function).parameters.values()
        return [p.name for p in parameters if p.kind != p.KEYWORD_ONLY]
    try:
        result = function(first, **options or {})
    except Exception as error:
        return {"raised": type(error).__name__, "field": getattr(error, "field", None)}
    if aspect == "kind":
        return ["iterator" if isinstance(result, Iterator) else type(result).__name__, list(result or [])]
    return [result, first] if aspect == "effect" else result
