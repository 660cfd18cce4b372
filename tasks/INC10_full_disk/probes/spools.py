"""Lays out a spool, runs bin/reclaim on it, and says which files went or were emptied."""

import os
import subprocess
import tempfile
import time


def reclaim(settings, files):
    """A file is [bytes, minutes old], or "=path" for a hard link, or ">path" for a symbolic one."""
    spool = tempfile.mkdtemp()
    for name, text in settings.items():
        with open(f"{spool}/{name}", "w") as file:
            file.write(text)
    for name, what in files.items():
        path = f"{spool}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        if isinstance(what, str):
            (os.link if what[0] == "=" else os.symlink)(f"{spool}/{what[1:]}", path)
            continue
        with open(path, "wb") as file:
            file.write(b"x" * what[0])
        os.utime(path, (time.time() - 60 * what[1],) * 2)
    run = subprocess.run(["bash", "bin/reclaim", spool], capture_output=True, text=True)
    gone = [name for name in files if not os.path.lexists(f"{spool}/{name}")]
    left = [name for name, what in files.items() if isinstance(what, list) and name not in gone]
    emptied = [name for name in left if not os.path.getsize(f"{spool}/{name}")]
    return {"exit": run.returncode, "said": run.stdout.strip(), "gone": sorted(gone), "emptied": emptied}
