"""Finding out that the engine cannot do the work, before any model is paid."""

import tempfile
from pathlib import Path

from generators.base import write_files
from generators.sandbox import WreckedError
from runner import sandbox
from runner.errors import JobError, UserError

_proven: set[tuple[sandbox.Software, int]] = set()


def require_containers(software: sandbox.Software, output_dir: Path) -> None:
    """Builds the images, and starts each kind of container with mounts from the output folder."""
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
            with sandbox.role_container(sandbox.Access(("workspace",)), dirs) as box:
                box.read("trial")
    except (JobError, WreckedError, sandbox.ToolError) as error:
        raise UserError(
            f"{sandbox.engine()} answers, but cannot run a role's container: {error}\n"
            + _fix(str(error), output_dir)
        ) from None
    _proven.add(key)


def _fix(failure: str, output_dir: Path) -> str:
    engine = sandbox.engine()
    if engine.is_snap and "operation not permitted" in failure.lower():
        return (
            "Docker from snap cannot start a container that may gain no privileges. "
            "Install Docker or Podman from apt instead."
        )
    folders = f"{output_dir.absolute()} and {sandbox.scratch_root()}"
    if engine.is_snap:
        return f"Docker from snap sees only your home folder, and must mount {folders}."
    return (
        f"Check that `{engine.name.lower()} run` works, and that it may mount {folders}. "
        "An engine in a virtual machine must share them, and one on another machine cannot."
    )
