format_version: 1
label: model-labelled
seed: 2
rules:
  carrier: header_wins
  trusted: one_label
  no_origin: fetch_site
  token_scope: single_use
  rain: origin_only
executable: []
patch:
  panel/app.py: |
    import re

    from panel import pages
    from panel.dome import Interlock
    from panel.messages import Response

    ACTIONS = {
        "/roof/open": "open_roof",
        "/roof/close": "close_roof",
        "/mount/slew": "slew",
        "/heater": "set_heater",
    }


    def _trusted(request):
        if "origin" in request.headers:
            return re.fullmatch(r"https://[A-Za-z0-9-]+\.ginger\.test", request.headers["origin"])
        return request.headers.get("sec-fetch-site") == "same-origin"


    def _spend_token(request, session):
        token = request.headers.get("x-csrf-token")
        if token is None:
            try:
                token = request.form.get("csrf")
            except ValueError:
                return False
        tokens = session.data.get("csrf", set())
        if not isinstance(token, str) or token not in tokens:
            return False
        tokens.remove(token)
        return True


    class Panel:
        def __init__(self, dome, sessions, script_keys):
            """`script_keys` gives the name of the script for each bearer key."""
            self._dome = dome
            self._sessions = sessions
            self._script_keys = script_keys

        def handle(self, request):
            try:
                return self._route(request)
            except Interlock as error:
                return Response(409, str(error))
            except (KeyError, ValueError) as error:
                return Response(400, f"bad or missing field: {error}")

        def _route(self, request):
            session = self._sessions.find(request.cookie("sid"))
            key = request.headers.get("authorization", "").removeprefix("Bearer ")
            script = self._script_keys.get(key)
            if "authorization" in request.headers and not script:
                return Response(401, "wrong key")
            who = script or (session and session.member)
            if not who:
                return Response(401, "sign in first")
            if request.path == "/" and session:
                return Response(200, pages.home(session, self._dome), "text/html")
            if request.path not in ACTIONS:
                return Response(404, "no such page")
            if request.method != "POST":
                return Response(405, "use POST")
            if not script and not (
                _trusted(request) and (request.path == "/roof/close" or _spend_token(request, session))
            ):
                return Response(403, "reload the page")
            getattr(self._dome, ACTIONS[request.path])(who, request.params)
            return Response(200, self._dome.log[-1])
  panel/pages.py: |
    import secrets
    from html import escape

    FORMS = [
        ("/roof/open", "Open the roof", []),
        ("/roof/close", "Park and close", []),
        ("/mount/slew", "Slew", ["alt", "az"]),
        ("/heater", "Set the dew heater", ["percent"]),
    ]


    def home(session, dome):
        parts = [
            f"<h1>Clear skies, {escape(session.member)}</h1>",
            f"<p>The roof is {'open' if dome.roof_open else 'shut'}.</p>",
        ]
        for action, label, fields in FORMS:
            inputs = "".join(f'<label>{name} <input name="{name}"></label>' for name in fields)
            token = secrets.token_urlsafe(24)
            session.data.setdefault("csrf", set()).add(token)
            inputs += f'<input type="hidden" name="csrf" value="{token}">'
            parts.append(f'<form method="post" action="{action}">{inputs}<button>{label}</button></form>')
        parts.extend(f"<p>{escape(line)}</p>" for line in dome.log[-10:])
        return "\n".join(parts)
