"""Finding the values that a workspace follows, in real containers."""

from contextlib import contextmanager, nullcontext
from types import SimpleNamespace

import pytest

from generators.errors import GraderError
from generators.explain import Recorder, Search, wordings
from generators.sandbox import CommandResult, File
from tests.generators.support import CHECKS_HEADER, load_task

DRAWN = {"part_kilo": "nearest", "free_from_cents": 7000, "remote_zone": "double"}
OTHER = {"part_kilo": "down", "free_from_cents": 5000, "remote_zone": "refused"}


@pytest.fixture
def task(tmp_path):
    return load_task(tmp_path, edits=[("generator.py", "*range(6000, 9001, 500)", "6000, 7000")])


def solved(task, rules, *edit):
    tree = task.generate_with(0, rules).solved_tree()
    if edit:
        assert edit[0] in tree["shipping.py"].content
        tree["shipping.py"] = File(tree["shipping.py"].content.replace(*edit))
    return tree


def found(task, tree, factory):
    return Search(task.generate_with(0, DRAWN), Recorder(factory)).values_in(tree)


def test_work_for_other_rules_gives_their_values(task, factory):
    assert found(task, solved(task, OTHER), factory) == OTHER


def test_a_value_that_is_not_listed_is_not_taken_for_its_neighbour(task, factory):
    tree = solved(task, OTHER, b">= 5000", b">= 5001")
    assert found(task, tree, factory) == {"part_kilo": "down", "remote_zone": "refused"}


def test_work_that_crashes_follows_no_value(task, factory):
    assert found(task, solved(task, DRAWN, b"def ", b"fed "), factory) == {}


def files_task(tmp_path, checks):
    """Its work is three files, each with a rule's value."""
    solution = {f"solution/{rule}": f"«{rule}»" for rule in DRAWN}
    return load_task(tmp_path, solution | {"checks.py": CHECKS_HEADER + checks})


TANGLED = """
def holds(work, p, *rules):
    expect_equal([work.read(r) for r in rules], [str(getattr(p, r)) for r in rules], "the files")
@goal
def both(work, p): holds(work, p, "part_kilo", "remote_zone")
@goal
def third(work, p): holds(work, p, "free_from_cents")
"""


def test_rules_that_share_their_only_goal_are_found_together(tmp_path, factory):
    task = files_task(tmp_path, TANGLED)
    assert found(task, solved(task, OTHER), factory) == OTHER


def test_one_container_grading_serves_all_values_where_the_inputs_are_the_same(tmp_path, factory):
    task, recorder = files_task(tmp_path, TANGLED), Recorder(factory)
    rules = DRAWN | {"free_from_cents": 9000}
    assert Search(task.generate_with(0, DRAWN), recorder).values_in(solved(task, rules)) == rules
    assert recorder.gradings == 1


def test_a_rule_whose_own_goal_fails_is_not_found_through_a_wider_goal(tmp_path, factory):
    own = '@goal\ndef own(w, p): expect(w.read("part_kilo") + w.read("x") == p.part_kilo, "")'
    task = files_task(tmp_path, TANGLED + own)
    (task.info.folder / "solution/x").write_text("")
    tree = solved(task, DRAWN) | {"x": File(b"spoilt")}
    assert found(task, tree, factory).keys() == {"free_from_cents", "remote_zone"}


def test_a_recorded_outcome_is_not_used_after_other_commands(tmp_path, factory):
    stateful = """
@goal
def kilo(work, p):
    work.write("/tmp/asked", p.part_kilo)
    work.run("cmp /tmp/asked part_kilo")
"""
    task = files_task(tmp_path, TANGLED + stateful)
    assert found(task, solved(task, OTHER), factory) == OTHER


def test_values_that_the_checks_cannot_tell_apart_give_none(tmp_path, factory):
    blind = TANGLED.replace(
        'holds(work, p, "free_from_cents")',
        'expect((int(work.read("free_from_cents")) > 6500) == (p.free_from_cents > 6500), "")',
    )
    task = files_task(tmp_path, blind)
    assert found(task, solved(task, OTHER), factory).keys() == {"part_kilo", "remote_zone"}


def test_a_check_with_a_bug_under_another_value_is_no_finding(tmp_path, factory):
    task = files_task(tmp_path, TANGLED + "@guard\ndef bug(w, p): {'nearest': 1}[p.part_kilo]")
    with pytest.raises(GraderError, match="the check bug"):
        found(task, solved(task, OTHER), factory)


def test_work_that_is_graded_otherwise_than_in_its_score_is_no_finding(tmp_path, factory):
    task = files_task(tmp_path, TANGLED)
    search = Search(task.generate_with(0, DRAWN), Recorder(factory))
    with pytest.raises(GraderError, match="third passed when the run was scored, and fails now"):
        search.values_in(solved(task, OTHER), failed=frozenset({"both"}))


def test_a_container_that_does_not_start_is_no_finding(task):
    @contextmanager
    def down(tree):
        raise ConnectionError("the daemon is gone")
        yield

    with pytest.raises(GraderError, match="the daemon is gone"):
        found(task, solved(task, OTHER), down)


def on_a_busy_machine(tmp_path, timeouts):
    """The work keeps its one checked rule, but the first commands run out of time."""
    check = '@goal\ndef kilo(w, p): expect_equal(w.run("x").stdout, p.part_kilo, "it")'
    task, late = files_task(tmp_path, check), [CommandResult(0, "", "", 11, "time")] * timeouts
    box = SimpleNamespace(
        run=lambda *_, **__: late.pop() if late else CommandResult(0, "nearest", "", 1, None)
    )
    return found(task, solved(task, OTHER), lambda _: nullcontext(box))


def test_a_busy_machines_timeout_breaks_no_rule(tmp_path):
    assert on_a_busy_machine(tmp_path, 1)["part_kilo"] == "nearest"


def test_a_machine_that_stays_busy_is_no_finding(tmp_path):
    with pytest.raises(GraderError, match="less busy"):
        on_a_busy_machine(tmp_path, 2)


def test_a_rules_words_are_in_its_quotation_and_not_in_that_of_another_value(task):
    words = wordings(task.generate_with(0, DRAWN))
    assert words["free_from_cents"].lines == ["- An order of 7000 cents or more ships free."]
    assert words["free_from_cents"].is_in("AN ORDER OF **7000** cents\r\nor more ships free")
    assert not words["free_from_cents"].is_in("An order of 70000 cents or more ships free")
    assert not words["free_from_cents"].is_in("Free from 7000.")
    spec = task.generate_with(0, DRAWN | {"part_kilo": "down"}).spec_md
    assert [rule for rule in words if not words[rule].is_in(spec)] == ["part_kilo"]
