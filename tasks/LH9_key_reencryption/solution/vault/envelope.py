«% extends "workspace/vault/envelope.py" %»
«% block master %»
        master = ring.material(envelope.key_id)
«% endblock %»
