"""A speaker, or their family, may take their recordings back at any time."""

from dataclasses import dataclass

from vault.walking import every_item


@dataclass(frozen=True)
class Receipt:
    speaker: str
    names: tuple
    digests: tuple
    """To be struck from the fixity register."""


def withdraw(store, speaker, hand_over):
    """Nothing is deleted until `hand_over(name, data)` has taken every copy."""
    items = [item for item in every_item(store) if item.tags.get("speaker") == speaker]
    for item in items:
        hand_over(item.name, item.data)
    for item in items:
        store.delete(item.name)
    names = tuple(item.name for item in items)
    return Receipt(speaker, names, tuple(item.tags["sha256"] for item in items))
