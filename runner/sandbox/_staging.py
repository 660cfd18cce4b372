"""Where mounted files are put that belong to no run.

An engine in a virtual machine or a snap may see the user's home folder, and neither the system's
temporary folder nor the place where this package is installed.
"""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from generators.digest import digest
from runner.errors import UserError


def scratch_root() -> Path:
    """The folder in which to make temporary folders that containers mount."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    root = home / "coordbench" / "mounts"
    with suppress(OSError):
        root.mkdir(0o700, parents=True, exist_ok=True)
    if not os.access(root, os.W_OK | os.X_OK):
        raise UserError(
            f"Containers need some files in {root}, which this user cannot write to.\n"
            "Set XDG_CACHE_HOME to a folder of your own."
        )
    return root


def staged(shipped: Path) -> Path:
    """A copy that can be mounted, of one of our own files or of a folder's files."""
    is_folder = shipped.is_dir()
    files = sorted(filter(Path.is_file, shipped.iterdir())) if is_folder else [shipped]
    root = scratch_root()
    copy = root / digest({file.name: file.read_text(encoding="utf-8") for file in files})[:16]
    copy.mkdir(exist_ok=True)
    copy.chmod(0o755)
    for file in files:
        if not (copy / file.name).exists():
            # Other processes may be doing the same, and none may mount half a file.
            with tempfile.NamedTemporaryFile(dir=root) as draft, suppress(FileExistsError):
                shutil.copyfile(file, draft.name)
                Path(draft.name).chmod(0o755)
                os.link(draft.name, copy / file.name)
    return copy if is_folder else copy / shipped.name
