import subprocess
import sys

import pytest
from filelock import FileLock

from tests.dpbench.helpers import ROOT


@pytest.fixture(scope="session")
def original_python():
    """An interpreter with the real dpbench 0.1.0, whose package has the same name as ours."""
    home = ROOT / ".venv-peers" / "dpbench"
    python, ready = home / "bin" / "python", home / "ready"
    home.parent.mkdir(exist_ok=True)
    with FileLock(home.with_suffix(".lock")):
        if not (ready.exists() and python.exists()):
            subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
            install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check"]
            subprocess.run([python, "-I", "-m", "pip", *install, "dpbench==0.1.0"], check=True)
            ready.touch()
    return python
