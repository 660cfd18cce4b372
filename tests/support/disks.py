"""A real file system that is small enough to fill."""

import os
import subprocess
from contextlib import contextmanager

import pytest


def _as_root(*command):
    sudo = ["sudo", "-n"] if os.geteuid() else []
    subprocess.run([*sudo, *map(str, command)], check=True)


@contextmanager
def small_disk(folder, megabytes):
    """Gives a function that changes its size."""
    folder.mkdir()
    try:
        _as_root("mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "small", folder)
    except (OSError, subprocess.CalledProcessError):
        if os.environ.get("CI"):
            raise
        pytest.skip("needs Linux, and root or sudo, to mount a small disk")
    try:
        yield lambda size: _as_root("mount", "-o", f"remount,size={size}m", folder)
    finally:
        _as_root("umount", "--lazy", folder)
