"""The workspace and the submission as the last recorded call left them.

A command that is cut off has done half of its work. Before it runs again, that half is undone.
The journal holds what each call changed, and a folder of blobs holds the contents. Those that a
phase left outlast the run, so that the workspace of each phase can be made again.
"""

import hashlib
import os
import shutil
import stat
import subprocess
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from generators.sandbox import File, Tree
from runner import sandbox
from runner.errors import JobError

Node = str
"""`folder MODE`, `file MODE DIGEST`, `link TARGET`, or `other` for what cannot be put back."""
Changes = dict[str, Node | None]

_ROOTS = ("workspace", "submission")
_BLOBS = ".checkpoint"
EARLIER_FILES = "earlier_files"
"""What a phase left in the workspace and a later one replaced, by `blob_name`."""
_DEEPEST, _LONGEST_PATH = 100, 2048
_COARSEST_CLOCK_NS = 2 * 10**9


class Checkpoint:
    def __init__(
        self,
        folder: Path,
        workspace: Tree,
        empty_folders: Iterable[str],
        limits: sandbox.Limits,
        more_roots: Iterable[str] = (),
    ) -> None:
        self._folder, self._limits = folder, limits
        self._roots = tuple(dict.fromkeys([*_ROOTS, *more_roots]))
        self._generated: dict[str, bytes] = {}
        self._blobs: set[str] = set()
        self._kept: set[str] = set()
        self._unchanged: dict[str, tuple[tuple[int, ...], Node]] = {}
        self._state: dict[str, Node] = {}
        parents = {str(parent) for path in workspace for parent in PurePosixPath(path).parents}
        for path in {*empty_folders, *parents} - {"."}:
            self._state[f"workspace/{path}"] = "folder 755"
        for path, item in workspace.items():
            if isinstance(item, File):
                self._generated[name := blob_name(item.content)] = item.content
                node = f"file {'755' if item.executable else '644'} {name}"
            else:
                node = f"link {item.target}"
            self._state[f"workspace/{path}"] = node

    def changes(self) -> Changes:
        """How the disk differs from the state. New contents are safe on return."""
        found = self._scan(keep=True)
        gone: Changes = dict.fromkeys(sorted(self._state.keys() - found.keys()))
        return gone | {path: node for path, node in found.items() if self._state.get(path) != node}

    def apply(self, changes: Mapping[str, Node | None]) -> None:
        """Move the state on, once these changes are in the journal."""
        merged = self._state | dict(changes)
        self._state = {path: node for path, node in merged.items() if node is not None}

    def keep(self) -> None:
        """Call it when a phase has ended."""
        self._kept |= self._names("workspace/")

    def prune(self) -> None:
        for name in self._blobs - self._kept - self._names():
            self._blobs.remove(name)
            (self._folder / _BLOBS / name).unlink(missing_ok=True)

    def restore(self) -> None:
        """Make the disk equal the state. No container may be running, so no link can appear."""
        for root in self._roots:
            (self._folder / root).mkdir(exist_ok=True)
        sandbox.reclaim(self._folder / "workspace")
        # A scan ends at the limit on files, so what is removed may bring more into view.
        while strays := self._strays(found := self._scan(keep=False)):
            for path in strays:
                remove(self._folder / path)
        for path, node in sorted(self._state.items()):
            if found.get(path) != node:
                self._make(path, node)

    def discard(self) -> None:
        for name in self._kept - self._names("workspace/"):
            if (blob := self._folder / _BLOBS / name).is_file():
                (self._folder / EARLIER_FILES).mkdir(exist_ok=True)
                blob.replace(self._folder / EARLIER_FILES / name)
        shutil.rmtree(self._folder / _BLOBS, ignore_errors=True)

    def _names(self, under: str = "") -> set[str]:
        nodes = (node for path, node in self._state.items() if path.startswith(under))
        return {node.rpartition(" ")[2] for node in nodes if node.startswith("file ")}

    def _strays(self, found: Mapping[str, Node]) -> list[str]:
        def is_wanted(path: str) -> bool:
            wanted = self._state.get(path, "")
            return wanted == found[path] or wanted[:6] == found[path][:6] == "folder"

        return sorted((path for path in found if not is_wanted(path)), reverse=True)

    def _make(self, path: str, node: Node) -> None:
        place = self._folder / path
        parent = str(PurePosixPath(path).parent)
        if parent not in self._roots and not self._state.get(parent, "").startswith("folder"):
            return  # A background process swapped that folder during a scan.
        kind, _, rest = node.partition(" ")
        mode, _, name = rest.partition(" ")
        if place.is_symlink() or not (kind == "folder" and place.is_dir()):
            remove(place)
        if kind == "link":
            place.symlink_to(rest)
        elif kind == "folder":
            place.mkdir(exist_ok=True)
            place.chmod(int(mode, 8))
        elif kind == "file":
            with place.open("xb") as file:
                file.write(self._content(name))
            place.chmod(int(mode, 8))

    def _content(self, name: str) -> bytes:
        with suppress(FileNotFoundError):
            if (content := self._generated.get(name)) is None:
                content = (self._folder / _BLOBS / name).read_bytes()
            if blob_name(content) == name:
                return content
        raise JobError(
            f"the workspace in {self._folder} cannot be put back as the journal has it. "
            "Delete that folder to start the run anew."
        )

    def _scan(self, keep: bool) -> dict[str, Node]:
        found: dict[str, Node] = {}
        room = self._limits.disk_bytes
        for root in self._roots:
            entries = islice(sandbox.walk(self._folder / root, _DEEPEST), 2 * self._limits.files)
            for folder, parents, name, status in entries:
                path = "/".join([root, *parents, name])
                if len(os.fsencode(path)) > _LONGEST_PATH:
                    continue
                found[path] = "other"
                if stat.S_ISDIR(status.st_mode):
                    found[path] = f"folder {status.st_mode & 0o775 | 0o700:o}"
                elif stat.S_ISLNK(status.st_mode):
                    with suppress(OSError):
                        found[path] = f"link {os.readlink(name, dir_fd=folder)}"
                elif stat.S_ISREG(status.st_mode) and status.st_size <= room:
                    room -= status.st_size
                    found[path] = self._file(path, status, keep)
        return found

    def _file(self, path: str, status: os.stat_result, keep: bool) -> Node:
        stamp = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        known_stamp, node = self._unchanged.get(path, ((), ""))
        if known_stamp == stamp:
            return node
        # A file that changes again within a tick of the clock keeps its stamp.
        is_settled = time.time_ns() - status.st_ctime_ns > _COARSEST_CLOCK_NS
        try:
            content = sandbox.read_file(self._folder, path, self._limits.disk_bytes)
        except OSError:
            return "other"
        name = blob_name(content)
        node = f"file {status.st_mode & 0o775 | 0o600:o} {name}"
        if keep and name not in self._generated and name not in self._blobs:
            draft = self._folder / _BLOBS / "draft"
            draft.parent.mkdir(exist_ok=True)
            draft.write_bytes(content)
            draft.replace(draft.with_name(name))
            self._blobs.add(name)
        if keep and is_settled:
            self._unchanged[path] = stamp, node
        return node


def remove(path: Path) -> None:
    """Delete what an agent made. `shutil.rmtree` would run out of stack in a deep folder."""
    if path.is_dir() and not path.is_symlink():
        subprocess.run(["rm", "-rf", "--", path.absolute()], check=True)
    else:
        path.unlink(missing_ok=True)


def blob_name(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]
