from datetime import date

from vault.walking import every_item


def release(store, today):
    """Moves recordings whose embargo has ended to the open shelf, and returns their new names."""
    due = [
        item.name
        for item in every_item(store, "closed")
        if date.fromisoformat(item.tags["closed-until"]) <= today
    ]
    return [store.move(name, "open/" + name.partition("/")[2]) for name in due]
