«% extends "workspace/panel/app.py" %»
«% block imports %»
from panel import csrf, pages
«% endblock %»
«% block who %»
        is_script = "authorization" in request.headers
        who = self._script_keys.get(key) if is_script else session and session.member
«% endblock %»
«% block method %»
        if request.method != "POST":
            return Response(405, "use POST")
        if not is_script and not csrf.passes(request, session):
            return Response(403, "this request did not come from the panel")
«% endblock %»
