«% extends "workspace/registers/marriages.py" %»
«% block imports %»
from registers.surnames import surname_key

# The old key lives on in permalinks only.
«% endblock %»
«% block index %»
    def add(self, entry):
        for key in {surname_key(entry.groom), surname_key(entry.bride)} - {None}:
            self._filed.append((key, entry))

    def find(self, surname):
        wanted = surname_key(surname)
«% endblock %»
