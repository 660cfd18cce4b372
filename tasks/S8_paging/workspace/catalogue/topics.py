"""The topic tree beside the listing."""

from collections import defaultdict


def counts(db):
    """How many open recordings each topic has, with those under it."""
    recordings = defaultdict(set)
    rows = db.execute(
        "SELECT id, topic FROM recordings JOIN tags ON recording_id = id WHERE NOT restricted"
    )
    for recording, topic in rows:
        parts = topic.split("/")
        for depth in range(1, len(parts) + 1):
            recordings["/".join(parts[:depth])].add(recording)
    return {topic: len(ids) for topic, ids in sorted(recordings.items())}


def tree(db):
    lines = []
    for topic, count in counts(db).items():
        *above, name = topic.split("/")
        lines.append(f"{'  ' * len(above)}{name} ({count})")
    return lines


def rename(db, old, new):
    """Moves a topic and all under it. A recording that already has the new tag keeps just that."""
    values = {"old": old, "new": new}
    under_old = "instr(topic || '/', :old || '/') = 1"
    db.execute(
        "UPDATE OR REPLACE tags SET topic = :new || substr(topic, length(:old) + 1) "
        f"WHERE {under_old}",
        values,
    )
