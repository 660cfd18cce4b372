import errno
import subprocess
from pathlib import Path

BLOCK = 64 * 1024


class MediaError(Exception):
    pass


class Unreadable(MediaError):
    """`partial` is the bytes that came before the bad block."""

    def __init__(self, name, partial=b""):
        super().__init__(name)
        self.partial = partial


class Offline(MediaError):
    """The link to the archive's disk has dropped. Nothing was written."""


class Full(MediaError):
    """There is no room. Nothing was written."""


class Card:
    def __init__(self, device, mount_point="/media/card"):
        self._device = device
        self._mount_point = mount_point
        self._folder = Path(mount_point, "DCIM")

    def mount(self):
        subprocess.run(["mount", self._device, self._mount_point], check=True)

    def unmount(self):
        subprocess.run(["umount", self._mount_point], check=True)

    def names(self):
        """A list."""
        return sorted(path.name for path in self._folder.iterdir())

    def read(self, name):
        data = b""
        try:
            with (self._folder / name).open("rb") as file:
                while block := file.read(BLOCK):
                    data += block
        except OSError as error:
            raise Unreadable(name, data) from error
        return data

    def erase(self, name):
        (self._folder / name).unlink()


class Archive:
    """One camera's folder."""

    def __init__(self, folder):
        self._folder = Path(folder)

    def write(self, name, data):
        """Replaces any file of that name."""
        draft = self._folder / f".{name}.new"
        try:
            draft.write_bytes(data)
        except OSError as error:
            if error.errno == errno.ENOSPC:
                draft.unlink(missing_ok=True)
                raise Full(name) from error
            if error.errno in (errno.ESTALE, errno.ETIMEDOUT, errno.EHOSTDOWN):
                raise Offline(name) from error
            raise
        draft.replace(self._folder / name)

    def read(self, name):
        return (self._folder / name).read_bytes()

    def rename(self, name, to):
        (self._folder / name).replace(self._folder / to)

    def remove(self, name):
        (self._folder / name).unlink()
