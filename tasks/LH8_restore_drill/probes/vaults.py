"""Lays out a vault, runs a script on it, and reports the output and the restored files."""

import subprocess
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp


def put(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def lay_out(folder, backup, on_disk):
    sums = "".join(f"{sha256(t.encode()).hexdigest()}  {n}\n" for n, t in backup["files"].items())
    deleted = "".join(f"{name}\n" for name in backup.get("deleted", []))
    put(folder, {"SUMS": sums, "STATE": sums, "DELETED": deleted})
    put(folder / "files", backup["files"] | on_disk)


def play(script, sets, argument, present=None):
    root = Path(mkdtemp())
    vault, dest, lines = root / "vault", root / "dest", []
    for backup in sets:
        lay_out(vault / "sets" / backup["id"], backup, backup.get("on_disk", {}))
        if backup.get("mirrored"):
            lay_out(vault / "mirror" / backup["id"], backup, {})
        kind = "full" if backup["parent"] == "-" else "incr"
        lines.append("{id}\t{kind}\t{parent}\t{started}\t{finished}\n".format(kind=kind, **backup))
    put(vault, {"catalog.tsv": "".join(lines)})
    if present:
        put(dest, present)
    command = ["bash", f"bin/{script}", vault, str(argument), *[dest] * (script == "drill")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=3)
    output = done.stdout.splitlines()
    return {
        "exit": done.returncode,
        "output": output,
        "chain": output[:1],
        "files": {str(f.relative_to(dest)): f.read_text() for f in dest.rglob("*") if f.is_file()},
    }
