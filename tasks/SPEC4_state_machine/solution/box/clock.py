«% extends "workspace/box/clock.py" %»
«% block stop %»
            self._left -= at - self._started
«% endblock %»
