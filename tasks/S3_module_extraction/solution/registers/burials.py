«% extends "workspace/registers/burials.py" %»
«% block key %»

from registers.surnames import surname_key as fold
«% endblock %»
«% block add %»
        if (key := fold(entry.surname)) is not None:
            self._by_name.setdefault(key, []).append(entry)
«% endblock %»
