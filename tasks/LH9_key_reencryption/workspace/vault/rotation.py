«% block imports %»
«% endblock %»
class RotationError(Exception):
    pass


class Rotation:
    def __init__(self, ring, store, offices, backups):
        self._ring = ring
        self._store = store
        self._offices = offices
        self._backups = backups

«% block steps %»
    def stage(self):
        raise NotImplementedError

    def activate(self):
        raise NotImplementedError

    def migrate(self, limit, today):
        raise NotImplementedError

    def destroy(self, key_id, today):
        raise NotImplementedError
«% endblock %»
