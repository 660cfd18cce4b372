"""Sets up a desk in a temporary folder, acts on it, and reports what is then on its disk."""

import io
import json
import tarfile
import tempfile
from pathlib import Path

from playback import bundle, cues

KINDS = {"file": tarfile.REGTYPE, "sym": tarfile.SYMTYPE, "hard": tarfile.LNKTYPE}
BEFORE = {"house/patch.json": "patch", "shows/lear/old.wav": "old", "shows/lear-2/x.wav": "other"}


def pack(root, entries):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, kind, text, mode in entries:
            member = tarfile.TarInfo(name.replace("/ROOT", str(root)))
            member.type, member.mode = KINDS[kind], mode
            if kind == "file":
                member.size = len(text)
            else:
                member.linkname = text
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def play(root, file):
    (root / "shows/lear/alias.wav").symlink_to("../../house/patch.json")
    (root / "shows/lear/cues.json").write_text(json.dumps([{"number": "1", "file": file}]))
    try:
        return cues.load(root, "lear")[0].audio.decode()
    except cues.CueError:
        return "CueError"


def act(action, given, show="lear"):
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name, text in BEFORE.items():
            (root / name).parent.mkdir(parents=True)
            (root / name).write_text(text)
        if action == "play":
            return play(root, given)
        try:
            report = bundle.install(root, show, pack(root, given))
            report["skipped"] = sorted(name.replace(folder, "/ROOT") for name in report["skipped"])
        except bundle.BundleError:
            report = "BundleError"
        paths = {str(p.relative_to(root)): p for p in root.rglob("*") if p.is_symlink() or p.is_file()}
        if action == "modes":
            return {n: oct(p.stat().st_mode & 0o7777) for n, p in paths.items() if n not in BEFORE}
        return [report, {n: "a link" if p.is_symlink() else p.read_text() for n, p in paths.items()}]
