"""One task's packages, as a thin layer on a role's image. Nothing is installed on the host."""

import json
import os
import shutil
import ssl
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from runner.errors import JobError
from runner.sandbox._base import fingerprint, progress
from runner.sandbox._engine import client, docker_faults
from runner.sandbox._staging import scratch_root

# Wheels only, so that no package's code runs while there is a network.
_INSTALL = """set -e
sh /opt/coordbench/base/install.sh $1
shift
export PIP_CONFIG_FILE=/opt/index/pip.conf PYTHONPATH=$(echo /usr/share/python-wheels/pip-*.whl)
[ $# = 0 ] || python3 -m pip install --quiet --no-cache-dir --break-system-packages \\
    --root-user-action ignore --only-binary :all: -- "$@"
"""


def ensure_layer(below: str, tools: tuple[str, ...], requirements: tuple[str, ...]) -> str:
    """Returns the tag. Tasks with the same needs share the image."""
    from filelock import FileLock

    name = fingerprint(below, _INSTALL, " ".join(tools), *requirements)
    tag = f"coordbench-task:{name}"
    # A lock for each image, so that a large one does not hold up the other tasks.
    lock = Path(tempfile.gettempdir(), f"coordbench-layers-{os.getuid()}", name)
    with docker_faults("build a task's image"):
        if not client().images(tag, quiet=True):
            _announce(names := ", ".join([*tools, *requirements]))
            with FileLock(lock):
                if cause := _build(tag, below, tools, requirements):
                    raise JobError(
                        f"no image could be built with {names}: "
                        f"{cause} Check that containers can reach the packages' servers, or set "
                        "PIP_NO_INDEX=1 and PIP_FIND_LINKS to a folder of their wheels."
                    )
    return tag


@cache
def _announce(names: str) -> None:
    """Once, and before the lock, which another sweep may hold for minutes."""
    progress(f"Preparing an image with {names}.")


@cache
def _build(
    tag: str, below: str, tools: tuple[str, ...], requirements: tuple[str, ...]
) -> str | None:
    """Returns why it failed, if so. That is kept, so that each job does not try anew."""
    import docker

    if client().images(tag, quiet=True):
        return None
    api, (repository, version) = client(), tag.split(":")
    with tempfile.TemporaryDirectory(dir=scratch_root()) as index:
        _write_index(Path(index))
        # It is mounted, and so stays out of the image: an index's address may hold a password.
        mount = {"Type": "bind", "Source": index, "Target": "/opt/index", "ReadOnly": True}
        box = api.create_container(
            below,
            entrypoint=["sh", "-c", _INSTALL, "sh", " ".join(tools), *requirements],
            host_config=api.create_host_config(mounts=[mount]),
        )
        try:
            api.start(box)
            if api.wait(box)["StatusCode"]:
                return _cause(api.logs(box).decode(errors="replace"))
            # Storing a large layer outlasts the usual client's patience.
            with closing(docker.from_env(timeout=3600)) as patient:
                patient.api.commit(box, repository, version, changes=_settings_of(below, box))
        finally:
            api.remove_container(box, force=True)
    return None


def _settings_of(image: str, box: Any) -> list[str]:
    """They undo what the container set, such as the engine's proxies."""
    own = client().inspect_image(image)["Config"]
    added = set(client().inspect_container(box)["Config"]["Env"] or ()) - set(own["Env"] or ())
    proxies = (
        name for name, _, _ in (one.partition("=") for one in added) if "proxy" in name.lower()
    )
    return [f"ENTRYPOINT {json.dumps(own['Entrypoint'])}", *(f'ENV {name}=""' for name in proxies)]


def _cause(said: str) -> str:
    errors = [line for line in said.splitlines() if line.startswith(("ERROR: ", "E: "))]
    return f"{errors[-1].partition(': ')[2] if errors else said.strip()[-300:]}."


def _write_index(folder: Path) -> None:
    """The index, or the wheels, and the certificates that pip is told to use on this machine."""
    import certifi

    (folder / "wheels").mkdir()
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
