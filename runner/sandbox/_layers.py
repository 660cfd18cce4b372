"""One task's packages, as a thin layer on a role's image. Nothing is installed on the host."""

import json
import os
import re
import shutil
import ssl
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from runner.errors import JobError
from runner.sandbox._base import fingerprint, progress
from runner.sandbox._engine import client, docker_faults

# The first stage is thrown away, since the address of an index may hold a password.
_DOCKERFILE = """FROM {below}
COPY index /opt/index
RUN {pip}
FROM {below}
{apt}
COPY --from=0 /out /
"""
# Wheels only, so that no package's code runs while there is a network.
_PIP = """mkdir /out
export PIP_CONFIG_FILE=/opt/index/pip.conf PYTHONPATH=$(echo /usr/share/python-wheels/pip-*.whl)
[ $# = 0 ] || python3 -m pip install --quiet --no-cache-dir --break-system-packages \\
    --root-user-action ignore --root /out --only-binary :all: -- "$@"
"""


def ensure_layer(below: str, tools: tuple[str, ...], requirements: tuple[str, ...]) -> str:
    """Returns the tag. Tasks with the same needs share the image."""
    from filelock import FileLock

    name = fingerprint(below, _DOCKERFILE, _PIP, " ".join(tools), *requirements)
    tag = f"coordbench-task:{name}"
    # A lock for each image, so that a large one does not hold up the other tasks.
    lock = Path(tempfile.gettempdir(), f"coordbench-layers-{os.getuid()}", name)
    with docker_faults("build a task's image"):
        if not client().images(tag, quiet=True):
            with FileLock(lock):
                if cause := _build(tag, below, tools, requirements):
                    raise JobError(
                        f"no image could be built with {', '.join([*tools, *requirements])}: "
                        f"{cause} Check that containers can reach the packages' servers, or set "
                        "PIP_NO_INDEX=1 and PIP_FIND_LINKS to a folder of their wheels."
                    )
    return tag


@cache
def _build(
    tag: str, below: str, tools: tuple[str, ...], requirements: tuple[str, ...]
) -> str | None:
    """Returns why it failed, if so. That is kept, so that each job does not try anew."""
    if client().images(tag, quiet=True):
        return None
    progress(f"Preparing an image with {', '.join([*tools, *requirements])}.")
    pip = json.dumps(["sh", "-c", _PIP, "sh", *requirements])
    apt = f"RUN sh /opt/coordbench/base/install.sh {' '.join(tools)}" if tools else ""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "Dockerfile").write_text(_DOCKERFILE.format(below=below, pip=pip, apt=apt))
        _write_index(Path(folder, "index"))
        build = client().build(folder, tag=tag, nocache=True, rm=True, forcerm=True, decode=True)
        steps = list(build)
    said = "".join(step.get("stream", "") for step in steps)
    _remove_first_stage(said)
    if not (failure := next((step["error"] for step in steps if "error" in step), None)):
        return None
    errors = [line for line in said.splitlines() if "ERROR: " in line or "E: " in line]
    cause = errors[-1] if errors else failure[-300:]
    return f"{cause.rpartition('ERROR: ')[2].strip()}."


def _remove_first_stage(said: str) -> None:
    """The engine names each step's image. The last one takes those before it along."""
    from docker.errors import APIError

    stage = said.partition("COPY index")[2].partition(": FROM ")[0]
    if made := re.findall(r"--> ([0-9a-f]{11,})$", stage, re.M):
        with suppress(APIError):  # It only takes space, and no task's image is made of it.
            client().remove_image(made[-1])


def _write_index(folder: Path) -> None:
    """The index, or the wheels, and the certificates that pip is told to use on this machine."""
    import certifi

    (folder / "wheels").mkdir(parents=True)
    trusted = os.environ.get("PIP_CERT") or ssl.get_default_verify_paths().cafile
    shutil.copyfile(trusted or certifi.where(), folder / "certificates.pem")
    settings = ["[global]", "cert = /opt/index/certificates.pem", "retries = 2"]
    if os.environ.get("PIP_NO_INDEX", "").lower() in ("1", "true", "yes", "on"):
        settings += ["no-index = true", "find-links = /opt/index/wheels"]
        for place in os.environ.get("PIP_FIND_LINKS", "").split():
            for wheel in Path(place).expanduser().glob("*.whl"):
                shutil.copyfile(wheel, folder / "wheels" / wheel.name)
    elif url := os.environ.get("PIP_INDEX_URL"):
        settings.append(f"index-url = {url}")
    (folder / "pip.conf").write_text("\n".join(settings))
