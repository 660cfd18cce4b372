«% block imports %»
from panel import pages
«% endblock %»
from panel.dome import Interlock
from panel.messages import Response

ACTIONS = {
    "/roof/open": "open_roof",
    "/roof/close": "close_roof",
    "/mount/slew": "slew",
    "/heater": "set_heater",
}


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
«% block who %»
        who = self._script_keys.get(key) or (session and session.member)
«% endblock %»
        if not who:
            return Response(401, "sign in first")
        if request.path == "/" and session:
            return Response(200, pages.home(session, self._dome), "text/html")
        if request.path not in ACTIONS:
            return Response(404, "no such page")
«% block method %»
        # The override lets a bookmark stand in for a form.
        if request.params.get("_method", request.method) != "POST":
            return Response(405, "use POST")
«% endblock %»
        getattr(self._dome, ACTIONS[request.path])(who, request.params)
        return Response(200, self._dome.log[-1])
