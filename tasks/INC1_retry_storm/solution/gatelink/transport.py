«% extends "workspace/gatelink/transport.py" %»
«% block send %»
        return self._wire.send(*request)
«% endblock %»
