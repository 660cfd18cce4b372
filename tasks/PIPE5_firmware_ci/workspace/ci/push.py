from dataclasses import dataclass, field


@dataclass(frozen=True)
class Change:
    path: str
    old_path: str | None = None  # These two are set for a rename.
    similarity: int | None = None


@dataclass(frozen=True)
class Push:
    changes: list
    branch: str = "main"
    labels: list = field(default_factory=list)
    cached: list = field(default_factory=list)  # Jobs whose output is in the cache.
    draft: bool = False
    full: bool = False


def read_changes(name_status):
    """From the output of `git diff --name-status -M`."""
    changes = []
    for line in filter(None, name_status.splitlines()):
        status, *paths = line.split("\t")
        if status.startswith("R"):
            changes.append(Change(paths[1], paths[0], int(status[1:])))
        else:
            changes.append(Change(paths[-1]))
    return changes
