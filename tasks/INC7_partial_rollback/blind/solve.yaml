format_version: 1
label: model-labelled
seed: 2
rules:
  order: flags_first
  in_doubt: leave
  drift: flags_only
  schema: keep_additive
  barrier: stop
  withdrawn: stay
  failure: retry
  created: keep
executable: []
patch:
  shunt/rollback.py: |
    from contextlib import suppress

    from shunt.estate import Build, EstateError


    def _reason(step, ended, estate):
        kind, target, before = step["kind"], step["target"], step["before"]
        if step["step"] not in ended:
            return "in_doubt"
        if kind == "flag" and estate.read(kind, target) != step["after"]:
            return "drifted"
        if kind == "deploy" and Build(before, True) in estate.builds(target):
            return "withdrawn"
        if step.get("additive") or (kind in ("config", "flag") and before is None):
            return "kept"
        return None


    def _undo(step, estate):
        for _ in range(3):
            with suppress(EstateError):
                estate.write(step["kind"], step["target"], step["before"])
                return None
        return "failed"


    def roll_back(journal, estate, release):
        records = journal.records(release)
        passed = {r["step"] for r in records if r["record"] in ("failed", "undone")}
        ended = {r["step"] for r in records if r["record"] == "end"}
        steps = [r for r in records if r["record"] == "begin" and r["step"] not in passed]
        barrier = max((s["step"] for s in steps if s.get("one_way")), default=0)
        undone, left, stopped = [], [], False
        for step in sorted(steps, key=lambda s: (s["kind"] != "flag", -s["step"])):
            number = step["step"]
            if number <= barrier:
                reason = "one_way" if step.get("one_way") else "blocked"
            else:
                reason = "not_tried" if stopped else _reason(step, ended, estate) or _undo(step, estate)
            stopped |= reason == "failed"
            if reason:
                left.append([number, reason])
            else:
                journal.append("undone", release, number)
                undone.append(number)
        return {"undone": undone, "left": left, "complete": all(why == "kept" for _, why in left)}
