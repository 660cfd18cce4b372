"""Set up `.venv` from the lock file, then run the demo sweep or the tests.

    python3 bootstrap.py demo [KEY=VALUE ...]
    python3 bootstrap.py test [PYTEST ARGUMENTS ...]
    python3 bootstrap.py install

It uses the standard library alone, so that a machine with nothing but Python can run it.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install() -> None:
    inputs = [ROOT / "requirements.lock", ROOT / "pyproject.toml"]
    wanted = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = VENV / "installed.sha256"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. The first time takes a few minutes.", flush=True)
    if not PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            shutil.rmtree(VENV)
            sys.exit("error: this Python cannot install pip.\nOn Debian: apt install python3-venv")
    # An isolated build would fetch its backend with no hash. So the lock file holds the backends,
    # and setuptools goes first, since a package in that file is built with it.
    first = VENV / "setuptools.lock"
    first.write_text("".join(re.findall(r"(?m)^setuptools==.*\n(?: .*\n)*", inputs[0].read_text())))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation"]
    locked = [["--require-hashes", "--requirement", str(path)] for path in (first, inputs[0])]
    for what in (*locked, ["--editable", str(ROOT)]):
        if subprocess.call([*pip, *what]):
            sys.exit("error: pip failed, as it says above. Run this command again to go on.")
    stamp.write_text(wanted)


def run(*arguments: str, folder: Path | None = None) -> int:
    with subprocess.Popen([str(PYTHON), "-m", *arguments], cwd=folder) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # The command got it too, and has calls to record.
                continue


def test_options() -> list[str]:
    if shutil.which("docker") or os.environ.get("CI"):
        return []
    print("Docker is not installed, so the tests that need containers are left out.", flush=True)
    return ["-m", "not docker and not local_model"]


def main(command: str = "", *rest: str) -> int:
    if command not in ("demo", "test", "install"):
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Coordbench needs Python 3.11 or newer.")
    install()
    if command == "demo":
        return run("runner", "+experiment=sim5nc", "--multirun", *rest)
    if command == "test":
        return run(
            "pytest", "-q", "-n", "auto", "--dist", "worksteal", *test_options(), *rest, folder=ROOT
        )
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
