«% extends "workspace/watch/kiosks.py" %»
«% block reachable %»
        found, pending = set(), list(roots)
        while pending:
            if (pin := pending.pop()) not in found:
                found.add(pin)
                pending += self.needs[pin]
        return found
«% endblock %»
