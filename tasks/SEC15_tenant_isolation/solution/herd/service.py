«% extends "workspace/herd/service.py" %»
«% block stale %»
        if not line.startswith("GET "):
«% endblock %»
«% block key %»
        return 200, self._cache.get((call.farm, call.today), lambda: milk.dashboard(call))
«% endblock %»
