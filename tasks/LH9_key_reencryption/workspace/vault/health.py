"""The morning mail to «officer»."""

from collections import Counter

from vault.envelope import Unreadable, unseal


def unreadable(ring, store):
    found = []
    for note in store.notes():
        try:
            unseal(ring, note.id, note.envelope)
        except Unreadable:
            found.append(note.id)
    return sorted(found)


def report(ring, store, offices):
    lines = []
    usage = Counter(note.envelope.key_id for note in store.notes())
    for key_id, count in sorted(usage.items()):
        key = ring.key(key_id)
        warning = ", EXPOSED" if key.exposed else ""
        lines.append(f"key {key_id} ({key.state}{warning}): {count} notes")
    for office in offices:
        if locked_out := sum(not office.can_open(note) for note in store.notes()):
            lines.append(f"{office.name} cannot open {locked_out} notes")
    if broken := unreadable(ring, store):
        lines.append(f"unreadable: {', '.join(map(str, broken))}")
    return lines
