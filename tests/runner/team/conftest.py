import os
import shutil

import pytest

from tests.runner.team.support import ADAPTER, FIXTURES, TINY, Played, our_containers, set_script
from tests.support.sweeps import folders


@pytest.fixture
def suite(here):
    """A copy of the tiny task, which a test may change."""
    return shutil.copytree(FIXTURES / "suite", here / "suite")


@pytest.fixture
def team(suite, sweep):
    """One run of a scripted adapter. Each keyword is a role, with its turns."""

    def play(condition, *overrides, code=0, **script):
        set_script(**script)
        before, containers = set(folders()), set(our_containers(os.getpid()))
        finished = sweep(*TINY, *ADAPTER, f"condition={condition}", *overrides)
        assert finished.code == code, finished.err
        assert set(our_containers(os.getpid())) <= containers
        (folder,) = set(folders()) - before or before
        return Played(folder, finished)

    return play
