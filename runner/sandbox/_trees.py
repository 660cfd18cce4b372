"""Reads and writes workspaces on the host, without trusting anything in them."""

import errno
import os
import stat
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from generators.sandbox import File, Link, Tree
from runner.sandbox._settings import DEFAULT_LIMITS, MIB, Limits
from runner.sandbox._walk import FOLDER, descend, open_as_owner, walk

_MAX_DEPTH = 100
_MAX_PATH_BYTES = 2048
_PAGE = 4096


def read_tree(
    folder: Path, limits: Limits = DEFAULT_LIMITS, *, on_skip: Callable[[str], None] | None = None
) -> Tree:
    """The files and links below `folder`, as far as `limits` allow.

    Devices, pipes and sockets are left out. From a folder that is over the limits, so are the
    largest files and those in the most crowded and deepest places. `on_skip` gets their paths.
    """
    entries = islice(walk(folder, _MAX_DEPTH), 10 * limits.files)
    found = {
        "/".join([*parents, name]): status
        for _, parents, name, status in entries
        if not stat.S_ISDIR(status.st_mode) or len(parents) == _MAX_DEPTH
    }
    crowds = Counter(path.rpartition("/")[0] for path in found)

    def rank(path: str) -> tuple[bool, int]:
        return crowds[path.rpartition("/")[0]] > limits.files / 10, path.count("/")

    tree: dict[str, File | Link] = {}
    room = limits.disk_bytes
    for path in sorted(sorted(found, key=rank)[: limits.files], key=lambda p: found[p].st_size):
        if len(os.fsencode(path)) <= _MAX_PATH_BYTES and room >= found[path].st_size:
            with suppress(OSError):
                tree[path] = _read_node(folder, path, room)
                room -= -(-found[path].st_size // _PAGE) * _PAGE
    if on_skip:
        for path in sorted(found.keys() - tree.keys()):
            on_skip(path)
    return dict(sorted(tree.items()))


def read_file(folder: Path, path: str, max_bytes: int = MIB) -> bytes:
    """A regular file below `folder`.

    Raises FileNotFoundError if it is missing, and another OSError if it is a link, lies behind
    one, is no regular file or is too large.
    """
    node = _read_node(folder, path, max_bytes)
    if isinstance(node, Link):
        raise OSError(errno.ELOOP, "Is a link", path)
    return node.content


def write_tree(tree: Tree, folder: Path) -> None:
    """Lay `tree` over `folder`. A link or file that is in the way is replaced, never followed."""
    check_paths(tree)
    folder.mkdir(parents=True, exist_ok=True)
    for path, node in tree.items():
        *parents, name = path.split("/")
        with _inside(folder, parents, make=True) as parent:
            with suppress(FileNotFoundError):
                os.unlink(name, dir_fd=parent)
            if isinstance(node, Link):
                os.symlink(node.target, name, dir_fd=parent)
                continue
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            mode = 0o755 if node.executable else 0o644
            with os.fdopen(os.open(name, flags, mode, dir_fd=parent), "wb") as file:
                file.write(node.content)


def check_paths(tree: Tree) -> None:
    for path in tree:
        parts = _split(path)
        if any("/".join(parts[:end]) in tree for end in range(1, len(parts))):
            raise ValueError(f"{path!r} lies below a file or a link of the same tree.")


def _split(path: str) -> list[str]:
    parts = path.split("/")
    if "\0" in path or {"", ".", ".."} & set(parts):
        raise ValueError(f"{path!r} is not a plain relative path.")
    return parts


def _read_node(folder: Path, path: str, max_bytes: int) -> File | Link:
    *parents, name = _split(path)
    with _inside(folder, parents) as parent:
        status = os.lstat(name, dir_fd=parent)
        if stat.S_ISLNK(status.st_mode):
            return Link(os.readlink(name, dir_fd=parent))
        if not stat.S_ISREG(status.st_mode):
            raise OSError(errno.EINVAL, "Is not a regular file", path)
        if status.st_size > max_bytes:
            raise OSError(errno.EFBIG, f"Is larger than {max_bytes} bytes", path)
        flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
        with os.fdopen(open_as_owner(name, flags, parent), "rb") as file:
            if not os.path.samestat(status, os.fstat(file.fileno())):
                raise OSError(errno.ESTALE, "Was replaced while being read", path)
            return File(file.read(status.st_size), bool(status.st_mode & stat.S_IXUSR))


@contextmanager
def _inside(root: Path, names: Sequence[str], *, make: bool = False) -> Iterator[int]:
    folder = open_as_owner(str(root), FOLDER)
    try:
        for name in names:
            if make:
                _make_folder(name, folder)
            folder = descend(folder, name)
        yield folder
    finally:
        os.close(folder)


def _make_folder(name: str, parent: int) -> None:
    with suppress(FileNotFoundError):
        if stat.S_ISDIR(os.lstat(name, dir_fd=parent).st_mode):
            return
        os.unlink(name, dir_fd=parent)
    os.mkdir(name, 0o755, dir_fd=parent)
