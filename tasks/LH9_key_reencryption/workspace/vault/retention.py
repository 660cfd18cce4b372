"""The yearly clear-out. A supervisor approves the list before anything goes."""

from collections import defaultdict


def due(store, today):
    """The clients all of whose notes have run out, with the ids of those notes."""
    by_client = defaultdict(list)
    for note in store.notes():
        by_client[note.client].append(note)
    return {
        client: sorted(note.id for note in notes)
        for client, notes in by_client.items()
        if all(note.keep_until < today and not note.hold for note in notes)
    }


def clear_out(store, approved_clients, today):
    removed = []
    for client, note_ids in due(store, today).items():
        if client in approved_clients:
            for note_id in note_ids:
                store.delete(note_id)
            removed += note_ids
    return removed
