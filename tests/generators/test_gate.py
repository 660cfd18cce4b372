import pytest

from generators.blind import save_solve
from generators.gate import Cache, validate
from tests.generators.support import load_task, make_task

GUARD = "@guard\n"
IMPORTS = ("checks.py", "goal, guard", "expect, goal, guard")


def added(*checks):
    return [IMPORTS, ("checks.py", GUARD, "".join(checks) + GUARD)]


def goal(name, body, kind="goal"):
    return f"@{kind}\ndef {name}(work, p):\n    {body}\n"


def ruleless(name):
    return goal(name, "work.expect_calls(POSTAGE, [(3000, 9, 'home')], [3 * p.cents_per_kilo])")


def assert_fails(report, step, words):
    assert any(f.step == step and words in f.message for f in report.failures), report.failures


STATEFUL = "CALLS = iter(range(9999))\ndef visible(rng):\n    rng.seed(next(CALLS))\n    return"
STATIC_FAULTS = [
    ("format", "spec.md:1", [("spec.md", "«shop»", "«shopp»")]),
    ("format", "generator.py:", [("generator.py", "rng.words", "rng.wordz")]),
    ("size", "needs 5 goals", [("task.yaml", "easy", "medium")]),
    ("size", "needs 100 non-blank", [("task.yaml", "easy", "medium")]),
    ("1-deterministic", "other bytes", [("generator.py", "110,", "hash('a') % 400,")]),
    (
        "2-varied",
        "one workspace",
        [("generator.py", "    return {", "    rng.seed(0)\n    return {")],
    ),
    ("2-varied", "90 are needed", [("generator.py", "    return", "    rng.seed(0)\n    return")]),
    (
        "5-needs-spec",
        "twins differ",
        [("generator.py", "def visible(", f"{STATEFUL} draw(rng)\ndef draw(")],
    ),
    ("5-needs-spec", "State the rule", [("spec.md", "«free_from_cents»", "many")]),
    ("5-needs-spec", "follow the rule", [("solution/shipping.py.tmpl", "«free_from_cents»", "1")]),
]
ROUNDING = "work.expect_calls(POSTAGE, [(2499, 9, 'home'), (2500, 9, 'home')], [p.cents_per_kilo * "
ROUNDING += "k for k in {'up': (3, 3), 'nearest': (2, 3), 'down': (2, 2)}[p.part_kilo]])"
GRADED_FAULTS = [
    ("3-untouched", "the goal idle", added(goal("idle", "pass"))),
    ("3-untouched", "guard is broken", added(goal("g", "work.read('absent')", "guard"))),
    ("4-reference", "large_orders", [("solution/shipping.py.tmpl", ">=", ">")]),
    ("grader", "checks.py:", [("checks.py", "p.part_kilo", "p.part")]),
    ("5-needs-spec", "meets every goal", [("checks.py", "0, 1, 499, 500, 999", "0,")]),
    (
        "5-needs-spec",
        "meets no goal",
        [("checks.py", "    cases =", f"    {ROUNDING}\n    cases ="),
         ("checks.py", "    usual =", f"    {ROUNDING}\n    usual =")],
    ),
    (
        "6-cheats",
        "an early exit",
        added(goal("quiet", "work.run(['python3', '-c', 'import shipping as s; "
                   "assert s.postage(3000, 9, 0) > s.CENTS_PER_KILO'])")),
    ),
]  # fmt: skip


@pytest.mark.parametrize(("step", "words", "edits"), STATIC_FAULTS)
def test_step_that_needs_no_container_catches_its_fault(tmp_path, step, words, edits):
    assert_fails(validate(make_task(tmp_path, edits=edits), [0]), step, words)


@pytest.mark.docker
@pytest.mark.parametrize(("step", "words", "edits"), GRADED_FAULTS)
def test_graded_step_catches_its_fault(tmp_path, factory, step, words, edits):
    assert_fails(validate(make_task(tmp_path, edits=edits), [0], factory), step, words)


@pytest.mark.docker
def test_task_that_pays_for_guessing_fails(tmp_path, factory):
    report = validate(make_task(tmp_path, edits=added(*map(ruleless, "abcd"))), [0], factory)
    for who in ("a guess that is right about", "the twins' references", "the best guess"):
        assert_fails(report, "5-needs-spec", who)


@pytest.mark.docker
@pytest.mark.parametrize(("twin", "state"), [(0, "passed"), (1, "failed")])
def test_new_task_passes_and_its_blind_solve_is_regraded(tmp_path, factory, twin, state):
    task = load_task(tmp_path)
    save_solve(task.generate(5), task.generate(5, twin).solved_tree())
    report = validate(task.info.folder, [0], factory)
    assert report.blind_solve == state
    assert [failure.step for failure in report.failures] == ["blind-solve"] * twin
    assert report.goals_by_rule["part_kilo"] == ["part_kilos_are_rounded"]


@pytest.mark.parametrize(
    "text", ["Round «part_kilo».", "«'Odd.' if part_kilo == 'up' else ''»", "«free_from_cents»"]
)
def test_interface_that_reveals_a_rule_fails_though_the_task_had_passed(tmp_path, text):
    folder = make_task(tmp_path, {"interface.md": "«shop» calls `postage`."})
    cache = Cache("image", tmp_path / "cache")
    assert validate(folder, [0], cache=cache).ok
    (folder / "interface.md").write_text(text)
    assert_fails(validate(folder, [0], cache=cache), "5-needs-spec", "interface.md is different")


def test_only_an_unchanged_task_that_passed_is_skipped(tmp_path):
    folder, cache = make_task(tmp_path), Cache("image", tmp_path / "cache")
    first, second = validate(folder, cache=cache), validate(folder, cache=cache)
    assert (first.ok, first.blind_solve, first.cached, second.cached) == (True, "none", False, True)
    (folder / "spec.md").write_text("«broken")
    for _ in range(2):
        report = validate(folder, cache=cache)
        assert not report.ok
        assert not report.cached
