«% extends "workspace/portal/export.py" %»
«% block cell %»
    if column in ("finder", "note") and value.startswith(tuple("=+-@")):
        return «{"apostrophe": "\"'\" + value", "strip": 'value.lstrip("=+-@")', "withhold": '"[see portal]"'}[formula]»
«% endblock %»
