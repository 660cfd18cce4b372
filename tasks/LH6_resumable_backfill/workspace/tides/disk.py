"""Both disks have the same four methods. Reading a missing file raises FileNotFoundError."""

from pathlib import Path


class FolderDisk:
    def __init__(self, root):
        self._root = Path(root)

    def names(self, prefix):
        files = (path for path in self._root.rglob("*") if path.is_file())
        names = (path.relative_to(self._root).as_posix() for path in files)
        return sorted(name for name in names if name.startswith(prefix))

    def read(self, name):
        return (self._root / name).read_text()

    def write(self, name, text):
        path = self._root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def rename(self, old, new):
        path = self._root / new
        path.parent.mkdir(parents=True, exist_ok=True)
        (self._root / old).replace(path)


class MemoryDisk:
    def __init__(self, files=()):
        self._files = dict(files)

    def names(self, prefix):
        return sorted(name for name in self._files if name.startswith(prefix))

    def read(self, name):
        if name not in self._files:
            raise FileNotFoundError(name)
        return self._files[name]

    def write(self, name, text):
        self._files[name] = text

    def rename(self, old, new):
        self._files[new] = self._files.pop(old)
