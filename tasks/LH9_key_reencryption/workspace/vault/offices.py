from dataclasses import dataclass, field


@dataclass
class Office:
    """Each office has a hardware module with copies of the master keys."""

    name: str
    online: bool = True
    key_ids: set[int] = field(default_factory=set)

    def sync(self, ring):
        """Fetches new keys and forgets destroyed ones. Says whether it could."""
        if self.online:
            states = ("staged", "active", "retired")
            self.key_ids = {key_id for state in states for key_id in ring.in_state(state)}
        return self.online

    def can_open(self, note):
        return note.envelope.key_id in self.key_ids


def sync_all(offices, ring):
    """The names of the offices that could not be reached."""
    return [office.name for office in offices if not office.sync(ring)]
