«% extends "workspace/station/frames.py" %»
«% block version %»
VERSION = 2
«% endblock %»
