import pytest

from generators.checks.container import reusing


@pytest.fixture(scope="package")
def factory():
    from runner.sandbox import grading_sandbox

    with reusing(grading_sandbox) as reused:
        yield reused
