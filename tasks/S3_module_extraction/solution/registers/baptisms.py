«% extends "workspace/registers/baptisms.py" %»
«% block key %»
from registers.surnames import surname_key as _key
«% endblock %»
«% block add %»
        if (key := _key(entry.surname)) is not None:
            self._entries[key].append(entry)
«% endblock %»
