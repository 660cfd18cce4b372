«% extends "workspace/playhealth/app.py" %»
«% block verdicts %»
def liveness(monitor, engine):
    if engine.seconds_since_beat() > «stall_s»«{"stalled": "", "stalled_on_air": " and engine.on_air", "stalled_with_supplies": " and all(s.optional for s in monitor.missing())"}[liveness]»:
        return 503, {"status": "stalled"}
    return 200, {"status": "ok"}


def readiness(monitor, engine):
    missing = monitor.missing()
    if engine.draining:
        code, status = 503, "draining"
    elif any(not supply.optional for supply in missing)«" or len(missing) >= 2" if optional == "two_are_fatal" else ""»:
        code, status = 503, "unready"
    else:
        code, status = 200, «'"ok"' if optional == "ignored" else '"degraded" if missing else "ok"'»
    return code, {"status": status, "missing": sorted(supply.name for supply in missing)}


VERDICTS = {"/livez": liveness, "/readyz": readiness}
«% endblock %»
