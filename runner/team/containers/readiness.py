"""Finding out that Docker cannot do the work, before any model is paid."""

import tempfile
from pathlib import Path

from generators.base import write_files
from runner import sandbox
from runner.errors import JobError, UserError

_proven: set[tuple[sandbox.Software, int]] = set()


def require_containers(software: sandbox.Software, output_dir: Path) -> None:
    """Builds the images, and starts one container with mounts from the output folder's disk."""
    sandbox.require_docker()
    output_dir.mkdir(parents=True, exist_ok=True)
    if (key := (software, output_dir.stat().st_dev)) in _proven:
        return
    try:
        sandbox.build_images(software)
        with tempfile.TemporaryDirectory(prefix=".", dir=output_dir) as folder:
            write_files(Path(folder), {"brief.md": ""})
            dirs = sandbox.RunDirs.under(Path(folder))
            access = sandbox.Access(("brief",), ("workspace",), executes=True)
            with sandbox.role_container(access, dirs, software=software) as box:
                if (tried := box.run("touch trial")).exit_code:
                    raise JobError(tried.stderr.strip())
    except JobError as error:
        raise UserError(
            f"Docker answers, but cannot run a role's container: {error}\n"
            f"Check that `docker run` works, and that Docker may mount {output_dir.absolute()}."
        ) from None
    _proven.add(key)
