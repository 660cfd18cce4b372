from contextlib import ExitStack

import pytest

from runner.sandbox import role_container
from tests.runner.sandbox.support import ROLES, make_run


@pytest.fixture
def dirs(tmp_path):
    return make_run(tmp_path)


@pytest.fixture(scope="module")
def team_dirs(tmp_path_factory):
    return make_run(tmp_path_factory.mktemp("run"))


@pytest.fixture(scope="module")
def team(team_dirs):
    """Every role's container on one run, shared by a module's tests."""
    with ExitStack() as stack:
        yield {role: stack.enter_context(role_container(ROLES[role], team_dirs)) for role in ROLES}
