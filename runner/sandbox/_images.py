"""Builds the roles' images on first use. A tag is a hash of all that goes into the image."""

import os
import re
import tempfile
import threading
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from runner.errors import UserError
from runner.resources import data_dir
from runner.sandbox._base import base_image, fingerprint, progress, try_pull
from runner.sandbox._engine import client, docker_faults
from runner.sandbox._layers import ensure_layer

COMMANDS, FILES = "executor", "planner"
"""The folders in images/: for a role that runs commands, and for any other."""
_PACKAGE_NAME = re.compile(r"[a-z0-9][a-z0-9+.-]*[a-z0-9+]")
_building = threading.Lock()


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
        return ensure_layer(below, software.tools, software.requirements)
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
