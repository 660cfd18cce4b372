import pytest

from generators.base import as_tree
from generators.blind import save_solve
from generators.gate import Cache, validate
from generators.gate.own_tests import commands_for, own_test_failures
from generators.gate.seeds import telling_seeds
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
    ("size", "needs 4 files", [("task.yaml", "easy", "hard")]),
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


@pytest.mark.docker
def test_own_test_that_fails_on_one_drawn_name_is_found(tmp_path, factory):
    script = {"workspace/test.sh": "#!/bin/sh\ntest «shop» != Walnut\n"}
    task = load_task(tmp_path, script)
    report = validate(task.info.folder, [0], factory)
    assert_fails(report, "own-tests", "shop has 'walnut'")
    assert task.params(0)["shop"] != task.params(report.further_seeds[-1])["shop"] == "Walnut"


def test_further_seeds_reach_two_draws_that_coincide_and_every_value_of_a_rule(tmp_path):
    task = load_task(tmp_path, edits=[("generator.py", '{"shop"', '{"to": rng.words(1), "shop"')])
    drawn = [task.params(seed) for seed in (0, *dict(telling_seeds(task, [0])))]
    assert drawn[1]["to"] == [drawn[1]["shop"].lower()]
    for rule, values in task.rules.options.items():
        assert {params[rule] for params in drawn} == set(values)
    assert len(drawn) < 15


TWO_WRONG_TESTS = {
    "tests/test_a.py": "def test_old(): assert False\ndef test_new(): assert False\n",
    "a.test.js": "for (const n of ['old', 'new']) require('node:test')(`test_${n}`, () => x);\n",
}


@pytest.mark.docker
@pytest.mark.parametrize("path", TWO_WRONG_TESTS)
def test_only_a_test_that_is_declared_wrong_may_fail(tmp_path, factory, path):
    declared = ("generator.py", "RULES =", "WRONG_TESTS = ['test_old']\nRULES =")
    task = load_task(tmp_path, {f"workspace/{path}": TWO_WRONG_TESTS[path]}, [declared])
    [failure] = own_test_failures(task.generate(0), factory)
    assert "test_new" in failure.message
    assert "test_old" not in failure.message


@pytest.mark.parametrize(
    ("files", "commands"),
    [
        ({"Makefile": "test: all", "tests/test_a.c": ""}, ["make test"]),
        ({"Makefile": "", "tests/run.sh": "#!/bin/sh", "tests/lib.sh": ""}, ["./tests/run.sh"]),
        (
            {"go/a_test.go": "", "py/test_a.py": ""},
            ["python3 -m pytest -q py", "cd go && go test"],
        ),
        ({"latest_news.py": ""}, []),
    ],
)
def test_own_tests_are_found_by_their_names(files, commands):
    assert commands_for(as_tree(files)) == commands
