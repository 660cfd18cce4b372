import json
from pathlib import Path

import pytest

import generators
from generators.digest import digest, folder_digest
from generators.grading import grade
from generators.primitives import stream
from generators.registry import get_generator, list_tasks
from tests.generators.support import CHECKS_HEADER, TASK_ID, load_task

ECHO = "asked = []\ndef echo(work, inputs):\n    asked.append(inputs)\n    return inputs\n"


def scenario(name, given, want, batch="batched", kind="goal"):
    return f"@{kind}\n@{batch}\ndef {name}(rng, p):\n    yield 'a case', {given}, {want}\n"


def graded(tmp_path, *parts):
    """The results by name, and the inputs of each call of the target."""
    task = load_task(tmp_path, {"checks.py": "".join([CHECKS_HEADER, ECHO, *parts])})
    checks = grade(task.generate(0), {}, None).checks
    return {c.name: c for c in checks}, task.checks[0].run.__wrapped__.__globals__["asked"]


def test_scenarios_share_one_call_and_are_judged_apart(tmp_path):
    checks, asked = graded(
        tmp_path,
        "batched = Batch(echo)\n",
        scenario("wrong", 1, 2),
        scenario("right", 3, 3, kind="guard"),
    )
    assert asked == [[1, 3]]
    assert checks["wrong"].detail == "a case: got 1, expected 2"
    assert (checks["right"].kind, checks["right"].ok) == ("guard", True)


def test_two_batches_keep_their_own_results(tmp_path):
    checks, asked = graded(
        tmp_path,
        "one, two = Batch(echo), Batch(echo)\n",
        scenario("first", 1, 1, "one"),
        scenario("second", 2, 2, "two"),
    )
    assert asked == [[1], [2]]
    assert all(check.ok for check in checks.values())


@pytest.mark.parametrize(
    ("extra_keys", "got", "want", "ok"),
    [
        (False, {"a": 1, "b": 2}, {"a": 1}, False),
        (True, {"a": 1, "b": 2}, {"a": 1}, True),
        (True, {"a": 2, "b": 2}, {"a": 1}, False),
        (True, {"b": 2}, {"a": None}, False),
        (True, {"a": 1}, "Raised('KeyError')", False),
    ],
)
def test_extra_keys_excuses_nothing_else(tmp_path, extra_keys, got, want, ok):
    batch = f"batched = Batch(echo, extra_keys={extra_keys})\n"
    assert graded(tmp_path, batch, scenario("it", got, want))[0]["it"].ok == ok


def test_cases_are_drawn_from_the_stream_that_stored_grades_used(tmp_path):
    draws = [scenario(name, "rng.random()", 0) for name in "ab"]
    rng = stream(0, TASK_ID, "check", "outcomes")
    assert graded(tmp_path, "batched = Batch(echo)\n", *draws)[1] == [[rng.random(), rng.random()]]


def test_only_current_code_is_listed_as_grading_the_same():
    package = Path(generators.__file__).parent
    current = {
        folder_digest(info.folder, without=["blind", "interface.md"]) for info in list_tasks()
    }
    current.add(digest([folder_digest(package / "checks"), (package / "grading.py").read_bytes()]))
    stale = json.loads((package / "same_graders.json").read_bytes()).keys() - current
    assert not stale, "remove these from same_graders.json, or update them if no grade changes"


@pytest.mark.parametrize(
    ("task_id", "released"),
    [("S1_hidden_spec", "71ec53733656d38c"), ("S2_dependency_conflict", "e51830878d9c4552")],
)
def test_grades_stored_by_the_first_release_still_stand(task_id, released):
    assert get_generator(task_id).generate(0).grader_digest.startswith(released)
