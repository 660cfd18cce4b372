«% extends "workspace/gatelink/passes.py" %»
«% block get %»
        return self._client.request("GET", path)
«% endblock %»
