"""Gets Debian: from a registry, or else by mmdebstrap from this machine's own apt sources."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from runner.errors import UserError
from runner.sandbox._engine import client

_SUITE = "bookworm"
DEBIAN = f"debian:{_SUITE}-20250520-slim"
_FOR_COMPOSE = "coordbench-base:standard"
_BOOTSTRAPPED_LABEL = "coordbench.bootstrapped"
_SLIM = [
    "force-unsafe-io",
    *(f"path-exclude=/usr/share/{folder}/*" for folder in ("doc", "info", "locale", "man")),
    "path-include=/usr/share/doc/*/copyright",
]


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def fingerprint(*inputs: str) -> str:
    return hashlib.sha256("\0".join(inputs).encode()).hexdigest()[:12]


def base_image(packages: Sequence[str], *, is_standard: bool) -> str:
    """An image that has these packages, or in which apt can install them."""
    api = client()
    bootstrapped = f"coordbench-base:{fingerprint(_SUITE, *_SLIM, *sorted(packages))}"
    local = api.images(DEBIAN)
    # Release 0.1.0 gave Debian's tag to the base that it built.
    if local and _BOOTSTRAPPED_LABEL not in (local[0]["Labels"] or {}):
        return DEBIAN
    if not api.images(bootstrapped):
        if not try_pull(DEBIAN):
            return DEBIAN
        progress("No registry answers, so Debian is built from this machine's apt sources.")
        _bootstrap(packages, bootstrapped)
    if is_standard:
        api.tag(bootstrapped, *_FOR_COMPOSE.split(":"))
    return bootstrapped


def try_pull(image: str) -> str | None:
    """Returns why the image could not be pulled, if so."""
    from docker.errors import APIError

    progress(f"Pulling {image}")
    try:
        for step in client().pull(image, stream=True, decode=True):
            if "error" in step:
                return str(step["error"])
            if not step.get("progressDetail"):
                progress(f"  {step.get('id', '')} {step.get('status', '')}")
    except APIError as error:
        return str(error.explanation)
    return None


def _bootstrap(packages: Sequence[str], tag: str) -> None:
    if not shutil.which("mmdebstrap"):
        raise UserError(
            f"No registry has {DEBIAN} for us, and mmdebstrap, which can build it, is missing.\n"
            "Install it (`sudo apt-get install mmdebstrap`), or bring the image by `docker load`."
        )
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch) / "debian.tar"
        command = ["mmdebstrap", "--variant=minbase", f"--include={','.join(packages)}"]
        command += [f"--dpkgopt={option}" for option in _SLIM]
        command += [_SUITE, str(archive), *_apt_sources()]
        if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=2, check=False).returncode:
            raise UserError(
                "mmdebstrap could not build Debian.\nThe lines above give the cause. "
                "Check the packages' names, and that `apt-get update` works."
            )
        progress(f"Importing it as {tag}")
        changes = [f"LABEL {_BOOTSTRAPPED_LABEL}=true"]
        # Podman ignores a tag that is given apart from the name.
        outcome = client().import_image_from_file(str(archive), tag, changes=changes)
    if not client().images(tag):
        raise UserError(f"Docker could not import Debian: {outcome}\nCheck its free disk space.")


def _apt_sources() -> list[str]:
    """This machine's Debian mirrors, for our suite. With none, mmdebstrap takes its default."""
    listing = subprocess.run(
        ["apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)", "Origin: Debian"],
        capture_output=True,
        text=True,
        check=False,
    )
    sources = set()
    for line in listing.stdout.splitlines():
        mirror, release = line.split()
        _, dash, pocket = release.partition("-")
        if pocket in ("", "updates", "security"):
            sources.add(f"deb {mirror} {_SUITE}{dash}{pocket} main")
    return sorted(sources)
