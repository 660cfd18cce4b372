from shunt.estate import EstateError

TURNS = «{"reverse": {}, "flags_first": {"flag": -1}, "by_kind": {"deploy": -3, "flag": -2, "config": -1}}[order]|json»


class _Left(Exception):
    """The step stays as it is, for this reason."""


def roll_back(journal, estate, release):
    records = journal.records(release)
    state = {record["step"]: record["record"] for record in records}
    steps = [r for r in records if r["record"] == "begin" and state[r["step"]] in ("begin", "end")]
    steps.sort(key=lambda step: (TURNS.get(step["kind"], 0), -step["step"]))
    undone, left = [], []
    for step in steps:
        try:
«% if failure != "carry_on" %»
            if left and left[-1][1] in ("failed", "not_tried"):
                raise _Left("not_tried")
«% endif %»
            _heed_barriers(step, steps)
            if _needs_undoing(step, estate, has_ended=state[step["step"]] == "end"):
                _write(estate, step, _old_value(step, estate))
                journal.append("undone", release, step["step"])
                undone.append(step["step"])
        except _Left as reason:
            left.append([step["step"], str(reason)])
    return {"undone": undone, "left": left, "complete": all(why == "kept" for _, why in left)}


def _heed_barriers(step, steps):
    if step.get("one_way"):
        raise _Left("one_way")
    for other in steps:
        if other.get("one_way")«{"stop": ' and other["step"] > step["step"]', "refuse": "", "hold_service": ' and other["step"] > step["step"] and other["service"] == step["service"]'}[barrier]»:
            raise _Left("blocked")


def _needs_undoing(step, estate, has_ended):
    shown = estate.read(step["kind"], step["target"])
«% if in_doubt == "look" %»
    if not has_ended and shown != step["after"]:
        if shown == step["before"]:
            return False
        raise _Left("in_doubt")
«% else %»
    if not has_ended:
        «"return True" if in_doubt == "undo" else 'raise _Left("in_doubt")'»
«% endif %»
«% if drift != "overwrite" %»
    if shown != step["after"]«' and step["kind"] == "flag"' if drift == "flags_only" else ""»:
        raise _Left("drifted")
«% endif %»
    return True


def _old_value(step, estate):
    kind, target, before = step["kind"], step["target"], step["before"]
«% if schema != "all" %»
    if kind == "migrate" and «'step.get("additive")' if schema == "keep_additive" else "estate.rows_written(target)"»:
        raise _Left("kept")
«% endif %»
    if kind == "deploy" and any(b.build == before and b.withdrawn for b in estate.builds(target)):
«% if withdrawn == "older_build" %»
        if older := [b.build for b in estate.builds(target) if b.build < before and not b.withdrawn]:
            return max(older)
«% endif %»
        «"return None" if withdrawn == "park" else 'raise _Left("withdrawn")'»
«% if created != "delete" %»
    if kind in ("config", "flag") and before is None:
        «"return estate.default(kind, target)" if created == "default" else 'raise _Left("kept")'»
«% endif %»
    return before


def _write(estate, step, value):
    for _ in range(«3 if failure == "retry" else 1»):
        try:
            return estate.write(step["kind"], step["target"], value)
        except EstateError:
            continue
    raise _Left("failed")
