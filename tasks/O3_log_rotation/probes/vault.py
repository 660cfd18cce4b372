"""Lays out a log folder, runs bin/rotate on it, and describes what is there afterwards."""

import gzip
import os
import subprocess
import tempfile
import time


def rotate(files, ages, locked):
    folder = tempfile.mkdtemp()
    handles = {}  # Held open, so that no inode is used again.
    for name, text in files.items():
        path = f"{folder}/{name}"
        with (gzip.open if name.endswith(".gz") else open)(path, "wt") as file:
            file.write(text)
        os.chmod(path, 0o640)
        os.utime(path, (time.time() - ages.get(name, 0),) * 2)
        handles[name] = open(path)
    if locked:
        os.mkdir(f"{folder}/.lock")
    run = subprocess.run(["bash", "bin/rotate", folder], capture_output=True, text=True)
    seen = {"exit": run.returncode, "said": sorted(run.stdout.splitlines()), "text": {}}
    seen |= {"locked": os.path.exists(f"{folder}/.lock"), "mode": {}, "same_file": {}}
    for parent, _, names in os.walk(folder):
        for path in (f"{parent}/{name}" for name in names):
            name = os.path.relpath(path, folder)
            with (gzip.open if name.endswith(".gz") else open)(path, "rt") as file:
                seen["text"][name] = file.read()
            seen["mode"][name] = oct(os.stat(path).st_mode)[-3:]
            if name in handles:
                seen["same_file"][name] = os.path.samestat(os.fstat(handles[name].fileno()), os.stat(path))
    return seen
