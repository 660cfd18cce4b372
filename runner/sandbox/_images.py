"""Builds the roles' images on first use. A tag is a hash of all that goes into the image."""

import json
import os
import re
import shutil
import ssl
import tempfile
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from runner.errors import JobError, UserError
from runner.resources import data_dir
from runner.sandbox._base import base_image, fingerprint, progress, try_pull
from runner.sandbox._engine import client, docker_faults

COMMANDS, FILES = "executor", "planner"
"""The folders in images/: for a role that runs commands, and for any other."""
_PACKAGE_NAME = re.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]")
_building = threading.Lock()
# Wheels only, so that no package's code runs while there is a network.
_INSTALL = """set -e
sh /opt/coordbench/base/install.sh $1
shift
export PIP_CONFIG_FILE=/opt/index/pip.conf PYTHONPATH=$(echo /usr/share/python-wheels/pip-*.whl)
[ $# = 0 ] || python3 -m pip install --quiet --no-cache-dir --break-system-packages \\
    --root-user-action ignore --only-binary :all: -- "$@"
rm -r /opt/index
"""


@dataclass(frozen=True)
class Software:
    """What commands can use, where the standard image does not do."""

    image: str | None = None
    """An image with bash and Python 3.8 or later, used in place of ours."""
    packages: tuple[str, ...] = ()
    """More Debian packages."""
    tools: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    """One task's Debian and Python packages. They are a thin layer on top of the rest."""

    def __post_init__(self) -> None:
        for package in (*self.packages, *self.tools):
            if not _PACKAGE_NAME.fullmatch(package):
                raise UserError(f"{package!r} is not a Debian package's name, such as python3-bs4.")
        for name in ("packages", "tools", "requirements"):
            object.__setattr__(self, name, tuple(sorted(set(getattr(self, name)))))


STANDARD = Software()


def build_images(software: Software = STANDARD) -> list[str]:
    """Build the images that are missing, and return their tags."""
    names = sorted(path.parent.name for path in data_dir("images").glob("*/Dockerfile"))
    return [ensure_image(name, software if name == COMMANDS else STANDARD) for name in names]


def image_digest(software: Software = STANDARD) -> str:
    """The id (`sha256:…`) of the image in which commands run."""
    tag = ensure_image(COMMANDS, software)
    with docker_faults("inspect an image"):
        return str(client().inspect_image(tag)["Id"])


@cache
def ensure_image(name: str, software: Software) -> str:
    from filelock import FileLock

    if software.tools or software.requirements:
        below = ensure_image(name, Software(software.image, software.packages))
        return _ensure_layer(below, software.tools, software.requirements)
    lock = Path(tempfile.gettempdir()) / f"coordbench-images-{os.getuid()}.lock"
    with _building, docker_faults(f"build the {name} image"):
        tag = _tag(name, software)
        if not client().images(tag, quiet=True):
            progress(f"Preparing the image {tag}. The first one takes a few minutes.")
            with FileLock(lock):
                if not client().images(tag, quiet=True):
                    _build(name, software, tag)
    return tag


def _tag(name: str, software: Software) -> str:
    images = data_dir("images")
    files = [images / name / "Dockerfile", *images.glob("base/*"), *images.glob("helper/*.py")]
    inputs = [file.read_text(encoding="utf-8") for file in sorted(files)]
    if software.image:
        inputs.append(_users_image_id(software.image))
    return f"coordbench-{name}:{fingerprint(*inputs, *software.packages)}"


def _users_image_id(image: str) -> str:
    from docker.errors import APIError

    try:
        return str(client().inspect_image(image)["Id"])
    except APIError:
        if refusal := try_pull(image):
            raise UserError(
                f"The image {image} is not on this machine, and cannot be pulled: {refusal}\n"
                "Check its name, or get it with `docker pull` or `docker load`."
            ) from None
    return str(client().inspect_image(image)["Id"])


def _build(name: str, software: Software, tag: str) -> None:
    images = data_dir("images")
    is_standard = software == STANDARD
    packages = list(software.packages)
    if not software.image:
        packages += (images / "base/packages.txt").read_text(encoding="utf-8").split()
    arguments = {"BASE": software.image or base_image(packages, is_standard=is_standard)}
    if not is_standard:
        arguments["PACKAGES"] = " ".join(packages)
    steps = client().build(
        str(images),
        tag=tag,
        dockerfile=f"{name}/Dockerfile",
        buildargs=arguments,
        rm=True,
        forcerm=True,
        decode=True,
    )
    for step in steps:
        if "error" in step:
            raise UserError(
                f"The image {tag} could not be built: {step['error']}\n"
                "The lines above give the cause. Check the packages' names, and that containers "
                "can reach Debian's servers."
            )
        if line := step.get("stream", "").strip():
            progress(f"  {line}")


def _ensure_layer(below: str, tools: tuple[str, ...], requirements: tuple[str, ...]) -> str:
    """Nothing is installed on the host. Tasks with the same needs share the image."""
    from filelock import FileLock

    tag = f"coordbench-task:{fingerprint(below, _INSTALL, ' '.join(tools), *requirements)}"
    lock = Path(tempfile.gettempdir()) / f"coordbench-layers-{os.getuid()}.lock"
    with docker_faults("build a task's image"):
        if not client().images(tag, quiet=True):
            with FileLock(lock):
                if cause := _build_layer(tag, below, tools, requirements):
                    names = ", ".join([*tools, *requirements])
                    raise JobError(
                        f"no image could be built with {names}: {cause} "
                        "Check that containers can reach PyPI, or name a team.image that has them."
                    )
    return tag


@cache
def _build_layer(
    tag: str, below: str, tools: Sequence[str], requirements: Sequence[str]
) -> str | None:
    """Returns why it failed, if so. That is kept, so that each job does not try anew."""
    if client().images(tag, quiet=True):
        return None
    progress(f"Preparing an image with {', '.join([*tools, *requirements])}.")
    command = json.dumps(["sh", "-c", _INSTALL, "sh", " ".join(tools), *requirements])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "Dockerfile").write_text(f"FROM {below}\nCOPY index /opt/index\nRUN {command}")
        _write_index(Path(folder, "index"))
        said = ""
        for step in client().build(folder, tag=tag, rm=True, forcerm=True, decode=True):
            if "error" in step:
                errors = [line for line in said.splitlines() if "ERROR: " in line or "E: " in line]
                cause = errors[-1] if errors else step["error"][-300:]
                return f"{cause.rpartition('ERROR: ')[2].strip()}."
            said += step.get("stream", "")
    return None


def _write_index(folder: Path) -> None:
    """The index and the certificates that pip is told to use on this machine."""
    import certifi

    folder.mkdir()
    trusted = os.environ.get("PIP_CERT") or ssl.get_default_verify_paths().cafile
    shutil.copyfile(trusted or certifi.where(), folder / "certificates.pem")
    settings = ["[global]", "cert = /opt/index/certificates.pem", "retries = 2"]
    settings += [f"index-url = {url}" for url in [os.environ.get("PIP_INDEX_URL")] if url]
    (folder / "pip.conf").write_text("\n".join(settings))
