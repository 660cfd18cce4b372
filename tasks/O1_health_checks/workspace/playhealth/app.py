import json
from http import HTTPStatus

from playhealth.config import all_targets


«% block verdicts %»
def health(monitor, engine):
    if monitor.missing() or engine.seconds_since_beat() > 600:
        return 503, {"status": "error"}
    return 200, {"status": "ok"}


VERDICTS = {"/livez": health, "/readyz": health}
«% endblock %»


def metrics(monitor, engine):
    lines = [
        f"playout_on_air {int(engine.on_air)}",
        f"playout_items_total {engine.items_played}",
        f"playout_drain_requested {int(engine.drain_requested)}",
    ]
    for target in all_targets(monitor.supplies):
        lines.append(f'playout_probe_failures_total{{target="{target}"}} {monitor.failures[target]}')
    return "\n".join(lines) + "\n"


def make_app(monitor, engine):
    def app(environ, start_response):
        path = environ["PATH_INFO"]
        if path in VERDICTS:
            code, verdict = VERDICTS[path](monitor, engine)
            kind, text = "application/json", json.dumps(verdict)
        elif path == "/metrics":
            code, kind, text = 200, "text/plain", metrics(monitor, engine)
        else:
            code, kind, text = 404, "text/plain", "not found\n"
        headers = [("Content-Type", kind), ("Cache-Control", "no-store")]
        start_response(f"{code} {HTTPStatus(code).phrase}", headers)
        return [text.encode()]

    return app
