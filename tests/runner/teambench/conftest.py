import shlex
import shutil

import pytest

from runner.teambench import main
from tests.runner.team.support import FIXTURES
from tests.support.sweeps import Finished


@pytest.fixture
def command(here, capsys):
    """`teambench` in this process, with the tiny task in `suite`."""
    shutil.copytree(FIXTURES / "suite", here / "suite")

    def run(line):
        return Finished(main(shlex.split(line)), *capsys.readouterr())

    return run
