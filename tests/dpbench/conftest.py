import subprocess
import sys

import pytest
from filelock import FileLock

from tests.dpbench.helpers import ROOT


def peer(folder, version):
    """An interpreter with the real dpbench, whose package has the same name as ours."""
    home = ROOT / ".venv-peers" / folder
    python, ready = home / "bin" / "python", home / "ready"
    home.parent.mkdir(exist_ok=True)
    with FileLock(f"{home}.lock"):
        if not (ready.exists() and python.exists()):
            subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
            install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check"]
            subprocess.run([python, "-I", "-m", "pip", *install, f"dpbench=={version}"], check=True)
            ready.touch()
    return python


@pytest.fixture(scope="session")
def original_python():
    return peer("dpbench", "0.1.0")


@pytest.fixture(scope="session")
def second_release_python():
    return peer("dpbench-0.2.1", "0.2.1")
