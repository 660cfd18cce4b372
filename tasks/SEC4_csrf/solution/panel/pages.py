«% extends "workspace/panel/pages.py" %»
«% block imports %»

from panel import csrf
«% endblock %»
«% block token %»
        inputs += f'<input type="hidden" name="csrf" value="{csrf.issue(session, action)}">'
«% endblock %»
