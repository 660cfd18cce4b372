«% extends "workspace/sessions/model.py" %»
«% block minutes %»
        return (self.end - self.start) % 1440
«% endblock %»
