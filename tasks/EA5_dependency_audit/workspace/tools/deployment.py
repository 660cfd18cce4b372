import json
from pathlib import Path

ROOT = Path(__file__).parent.parent


def load(name):
    return json.loads((ROOT / name).read_text())


def number(version):
    return tuple(int(part) for part in version.split("."))


def requirements(manifest, lock, index):
    """(who asks, package, least version), for everything that the manifest reaches."""
    pending = [("manifest", name, least) for name, least in manifest.items()]
    visited = set()
    while pending:
        asker, name, least = pending.pop(0)
        yield asker, name, least
        if name in lock and name not in visited:
            visited.add(name)
            release = index.get(name, {}).get(lock[name]["version"], {})
            pending += [(name, *need) for need in release.get("needs", {}).items()]
