"""A client may ask for what we hold on them. Sensitive notes go to a supervisor first."""

from dataclasses import dataclass, field

from vault.envelope import Unreadable, unseal


@dataclass
class Bundle:
    client: str
    texts: list[str] = field(default_factory=list)
    for_review: list[int] = field(default_factory=list)
    lost: list[int] = field(default_factory=list)

    def letter(self):
        lines = [f"«service» holds these notes on {self.client}.", *self.texts]
        if self.for_review:
            lines.append(f"{len(self.for_review)} more will follow after review.")
        if self.lost:
            lines.append(f"We regret that {len(self.lost)} can no longer be read.")
        return "\n\n".join(lines)


def bundle(ring, store, client, cleared=()):
    """`cleared` has the ids of the sensitive notes that a supervisor has passed."""
    result = Bundle(client)
    theirs = [note for note in store.notes() if note.client == client]
    for note in sorted(theirs, key=lambda note: note.id):
        if note.sensitive and note.id not in cleared:
            result.for_review.append(note.id)
            continue
        try:
            result.texts.append(unseal(ring, note.id, note.envelope))
        except Unreadable:
            result.lost.append(note.id)
    return result
