import re
import secrets

TRUSTED = r"https://«{"site_only": "dome", "planner_too": "(dome|plan)", "one_label": "[a-z0-9-]+"}[trusted]»\.«club»\.test"


def issue(session, action):
    token = secrets.token_hex(16)
    session.data.setdefault("csrf", {})[token] = action
    return token


def _origin_passes(headers):
    if "origin" in headers:
        return re.fullmatch(TRUSTED, headers["origin"]) is not None
    return «{"token_suffices": "True", "referer": 're.match(TRUSTED + "([/?]|$)", headers.get("referer", "")) is not None',
      "fetch_site": 'headers.get("sec-fetch-site") == "same-origin"'}[no_origin]»


def _token_passes(request, issued):
    header, field = request.headers.get("x-csrf-token"), str(request.form.get("csrf"))
    for token in «{"either": "[header, field]", "by_content_type": "[header if request.is_json else field]",
      "header_wins": "[field if header is None else header]"}[carrier]»:
        if «"issued.get(token) == request.path" if token_scope == "action" else "token in issued"»:
«% if token_scope == "single_use" %»
            del issued[token]
«% endif %»
            return True
    return False


def passes(request, session):
«% if rain != "no_exemption" %»
    if request.path == "/roof/close":
        return «"True" if rain == "exempt" else "_origin_passes(request.headers)"»
«% endif %»
    return _origin_passes(request.headers) and _token_passes(request, session.data.get("csrf", {}))
