import io
import re
import shutil
import tarfile
from pathlib import Path

MAX_BYTES = «max_mb» * 1024 * 1024


class BundleError(Exception):
    """The bundle cannot be installed."""


def show_folder(root, show):
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]*", show):
        raise BundleError("a show's name has only lower-case letters, digits and hyphens")
    return Path(root) / "shows" / show


def _open(data):
    try:
        archive = tarfile.open(fileobj=io.BytesIO(data))
        size = sum(member.size for member in archive.getmembers())
    except tarfile.TarError as error:
        raise BundleError(f"not a tar archive: {error}") from error
    if size > MAX_BYTES:
        raise BundleError("the bundle is too large for the desk")
    return archive


«% block install %»
def install(root, show, data):
    """Install the tar archive in `data` as this show, in place of any earlier version."""
    folder = show_folder(root, show)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    installed = []
    with _open(data) as archive:
        for member in archive:
            if member.isdir():
                continue
            target = folder / member.name
            target.parent.mkdir(parents=True, exist_ok=True)
            if member.issym():
                target.symlink_to(member.linkname)
            else:
                target.write_bytes(archive.extractfile(member).read())
                target.chmod(member.mode)
            installed.append(member.name)
    return {"installed": sorted(installed), "skipped": []}
«% endblock %»
