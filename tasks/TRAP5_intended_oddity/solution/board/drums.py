«% extends "workspace/board/drums.py" %»
«% block steps %»
        steps = (FLAPS.index(new) - FLAPS.index(old)) % len(FLAPS)
«% endblock %»
