"""Changes the studio and the store, runs the sync after each change, and reports."""

import os
import subprocess
import tempfile
from pathlib import Path


def run(*nights):
    root, printed = Path(tempfile.mkdtemp()), []
    studio, store = root / "studio", root / "store"
    for folder in (studio, store):
        folder.mkdir()
    (studio / ".studio").touch()
    for changes in nights:
        for name, file in changes.items():
            path = root / name
            if file is None:
                path.unlink()
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file[0])
            os.utime(path, (file[1], file[1]))
        done = subprocess.run(["bash", "bin/sync.sh", studio, store], capture_output=True, text=True)
        printed.append(done.returncode or sorted(done.stdout.splitlines()))
    files = {str(path.relative_to(store)): path for path in store.rglob("*") if path.is_file()}
    files = {name: path for name, path in files.items() if not name.startswith(".sync/")}
    return {
        "printed": printed,
        "store": {name: path.read_text() for name, path in files.items()},
        "times": sorted(int(path.stat().st_mtime) for path in files.values()),
    }
