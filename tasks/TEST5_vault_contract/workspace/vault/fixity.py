import hashlib
from dataclasses import dataclass, field

from vault.walking import every_item


@dataclass
class Audit:
    sound: int = 0
    damaged: list = field(default_factory=list)
    lost: list = field(default_factory=list)


def audit(store, register):
    """`register` is the digest of every recording that we should have, kept outside the store."""
    result, seen = Audit(), set()
    for item in every_item(store):
        digest = item.tags.get("sha256")
        seen.add(digest)
        if hashlib.sha256(item.data).hexdigest() == digest:
            result.sound += 1
        else:
            result.damaged.append(item.name)
    result.lost = sorted(set(register) - seen)
    return result
