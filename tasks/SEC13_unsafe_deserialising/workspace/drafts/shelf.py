import re
from pathlib import Path

from drafts import files
from drafts.errors import DraftError


class Shelf:
    def __init__(self, root):
        self._root = Path(root)

    def save(self, draft):
        name = re.sub(r"[^a-z0-9]+", "-", draft.title.lower()).strip("-") or "untitled"
        path = self._root / "mine" / f"{name}.draft"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files.dumps(draft))
        return path

    def browse(self):
        """The drafts that open, and the reason for each file that does not."""
        drafts, faults = [], {}
        for folder in ("mine", "inbox"):
            for path in sorted(self._root.glob(f"{folder}/*.draft")):
                try:
                    drafts.append(files.loads(path.read_bytes(), own=folder == "mine"))
                except DraftError as error:
                    faults[path.name] = str(error)
        return drafts, faults
