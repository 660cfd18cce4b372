from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from generators.errors import GraderError
from generators.sandbox import CommandResult, WreckedError
from generators.timing import grade_in_fair_time
from tests.generators.support import CHECKS_HEADER, load_task

HANGS, WRECKED = 10.1, None


def graded(tmp_path, *seconds):
    """The one command takes these times, for the work, the reference and the work again."""
    waiting = list(seconds)

    def run(command, *, timeout, **options):
        if (taken := waiting.pop(0)) is WRECKED:
            raise WreckedError("no answer")
        return CommandResult(0, "", "", taken, "time" if taken > timeout else None)

    checks = f"{CHECKS_HEADER}@goal\ndef it_works(work, p):\n    work.run('x')\n"
    instance = load_task(tmp_path, {"checks.py": checks}).generate(0)
    result = grade_in_fair_time(instance, {}, lambda _: nullcontext(SimpleNamespace(run=run)))
    assert waiting == []
    return result.passed


@pytest.mark.parametrize(
    ("seconds", "passes"),
    [([9], True), ([HANGS, 1, 2], True), ([WRECKED, 1, 2], True), ([HANGS, 1, HANGS], False)],
)
def test_work_is_blamed_only_if_it_runs_out_of_time_twice(tmp_path, seconds, passes):
    assert graded(tmp_path, *seconds) is passes


@pytest.mark.parametrize("reference", [6, HANGS, WRECKED])
def test_busy_machine_is_an_error_and_not_a_zero(tmp_path, reference):
    with pytest.raises(GraderError, match="less busy"):
        graded(tmp_path, HANGS, reference)
