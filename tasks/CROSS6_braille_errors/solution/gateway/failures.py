from math import ceil

from gateway.http import Response
from translator.errors import TableMissing, TextError, UnclosedMaths, UnknownCharacter

FAULTS = {
    "E_PAGES": (413, "too_long"),
    "E_QUOTA": (429, "quota_used"),
    "E_PAPER": (503, "embosser_down"),
    "E_JAM": (503, "embosser_down"),
}


def failure(status, code, **extra):
    return Response(status, {"code": code, **extra})


def _place(text, offset):
    upto = text[: len(text.encode()[:offset].decode()) + 1]
«% if position == "character" %»
    return {"character": len(upto)}
«% elif position == "line_and_column" %»
    lines = upto.split("\n")
    return {"line": len(lines), "column": len(lines[-1])}
«% else %»
    lines = [line for line in upto.split("\n") if line.strip()]
    return {"paragraph": len(lines), "word": len(lines[-1].split())}
«% endif %»


def from_exception(error, text):
    known = []
    while error:
        if isinstance(error, UnknownCharacter | UnclosedMaths | TableMissing):
            known.append(error)
        error = error.__cause__
    if not known:
        return failure(500, "internal")
    error = «{"outermost": "known[0]", "innermost": "known[-1]", "callers_first": "max(known, key=lambda e: isinstance(e, TextError))"}[cause]»
    if not isinstance(error, TextError):
        return failure(503, "translator_down")
    code = "unclosed_maths" if isinstance(error, UnclosedMaths) else "unsupported_character"
    return failure(422, code, at=_place(text, error.offset))


def from_faults(faults):
    faults = [f for f in faults if f["level"] != "notice" and f["code"] in FAULTS]
    if not faults:
        return failure(500, "internal")
    fault = «{"first": "faults[0]", "longest_wait": 'max(faults, key=lambda f: (f["clears_in_ms"] is None, f["clears_in_ms"] or 0))', "callers_first": 'min(faults, key=lambda f: FAULTS[f["code"]][0])'}[faults]»
    response = failure(*FAULTS[fault["code"]])
    if (ms := fault["clears_in_ms"]) is not None:
        response.headers["Retry-After"] = str(«{"seconds_up": "ceil(ms / 1000)", "minutes_up": "ceil(ms / 60000) * 60", "padded": "ceil(ms / 1000) + %d" % margin}[wait]»)
    return response
