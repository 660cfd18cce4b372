format_version: 1
label: model-labelled
seed: 2
rules:
  position: character
  cause: outermost
  faults: longest_wait
  wait: minutes_up
  lost_reply: look_up
executable: []
patch:
  gateway/jobs.py: |
    import math

    from gateway.http import Response
    from spooler.client import LinkDown, NoReply
    from translator.errors import TableMissing, UnclosedMaths, UnknownCharacter

    MOST_COPIES = 30
    DOWN, INTERNAL = (503, "embosser_down"), (500, "internal")
    FAULTS = {"E_PAGES": (413, "too_long"), "E_QUOTA": (429, "quota_used"), "E_PAPER": DOWN, "E_JAM": DOWN}


    def submit(text, copies, reference, translate, spooler):
        if not text.strip() or not 1 <= copies <= MOST_COPIES:
            return Response(400, {"code": "bad_request"})
        try:
            try:
                cells = translate(text)
            except Exception as error:
                return _untranslated(error, text)
            return _enqueue(cells, copies, reference, spooler)
        except Exception:
            return _failure(*INTERNAL)


    def _failure(status, code, headers=None, **extra):
        return Response(status, {"code": code, **extra}, headers or {})


    def _untranslated(error, text):
        seen = set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            if isinstance(error, TableMissing):
                return _failure(503, "translator_down")
            if isinstance(error, (UnknownCharacter, UnclosedMaths)):
                code = "unclosed_maths" if isinstance(error, UnclosedMaths) else "unsupported_character"
                before = text.encode(errors="replace")[: error.offset].decode()
                return _failure(422, code, at={"character": len(before) + 1})
            error = error.__cause__
        return _failure(*INTERNAL)


    def _enqueue(cells, copies, reference, spooler):
        try:
            reply = spooler.enqueue(cells, copies, reference)
        except LinkDown:
            return _failure(*DOWN)
        except NoReply:
            try:
                reply = {"ok": True, "job": spooler.find(reference)}
            except Exception:
                return _failure(504, "outcome_unknown")
            if reply["job"] is None:
                return _failure(*DOWN)
        if reply["ok"]:
            return Response(201, {"job": reply["job"], "reference": reference})
        faults = [f for f in reply["faults"] if f["level"] != "notice" and f["code"] in FAULTS]
        if not faults:
            return _failure(*INTERNAL)
        fault = max(faults, key=lambda f: math.inf if f["clears_in_ms"] is None else f["clears_in_ms"])
        ms = fault["clears_in_ms"]
        return _failure(*FAULTS[fault["code"]], None if ms is None else {"Retry-After": str(math.ceil(ms / 60_000) * 60)})
