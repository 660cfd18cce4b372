«% extends "workspace/reader/partners.py" %»
«% block match %»
            if any(_matches(host, pattern) for pattern in partner.hosts):
«% endblock %»
«% block helpers %»


def _matches(host, pattern):
    if not pattern.startswith("*."):
        return host == pattern
    return «{"any_depth": "host.endswith(pattern[1:])", "one_label": 'host.partition(".")[2] == pattern[2:]',
      "with_apex": 'f".{host}".endswith(pattern[1:])'}[wildcard]»
«% endblock %»
