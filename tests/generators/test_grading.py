from contextlib import nullcontext

import pytest

from generators.base import as_tree
from generators.checks import CheckFailedError, Raised, expect, expect_equal, parse
from generators.errors import GraderError
from generators.grading import grade
from generators.registry import get_generator
from generators.sandbox import CommandResult, WreckedError
from tests.generators.support import CHECKS_HEADER, load_task


def with_goal(tmp_path, body, files=None):
    checks = f"{CHECKS_HEADER}@goal\ndef it_works(work, p):\n    {body}\n"
    return load_task(tmp_path, {"checks.py": checks, **(files or {})}).generate(0)


class FakeSandbox:
    def __init__(self, run):
        self.run = run

    def open(self, tree):
        return nullcontext(self)


def raising(error):
    def run(*args, **options):
        raise error

    return FakeSandbox(run).open


def test_wrecked_container_fails_the_checks(tmp_path):
    result = grade(load_task(tmp_path).generate(0), {}, raising(WreckedError("gone")))
    assert all("broke its container" in check.detail for check in result.checks)


@pytest.mark.parametrize("error", [RuntimeError("engine down"), ConnectionError("engine down")])
def test_docker_fault_is_an_error_even_if_the_check_swallows_it(tmp_path, error):
    instance = with_goal(tmp_path, "try: work.run('true')\n    except Exception: pass")
    with pytest.raises(GraderError, match="engine down"):
        grade(instance, {}, raising(error))


def test_hanging_work_costs_about_a_minute_however_many_checks(tmp_path):
    waits = []

    def hang(command, *, timeout, **options):
        waits.append(timeout)
        return CommandResult(137, "", "", timeout, "time")

    goals = "@goal_for_each(map(str, range(50)))\ndef g(work, p, n): work.run('x')\n"
    instance = load_task(tmp_path, {"checks.py": CHECKS_HEADER + goals}).generate(0)
    assert len(grade(instance, {}, FakeSandbox(hang).open).failed) == 50
    assert sum(waits) <= 61


@pytest.mark.parametrize("body", ["p.misspelt", "misspelt()", "return False", "work.call('a', [])"])
def test_bug_in_a_check_is_an_error_and_not_a_zero(tmp_path, body):
    with pytest.raises(GraderError, match=r"it_works .* has a bug"):
        grade(with_goal(tmp_path, body), {}, FakeSandbox(None).open)


@pytest.mark.parametrize(
    ("got", "want"),
    [
        (True, 1),
        ([0], [False]),
        ({"a": 1, "b": 2}, {"a": 1}),
        ([1], [1, 1]),
        (float("nan"), 1.0),
        (Raised("KeyError"), Raised("ValueError")),
        (Raised("Exception", "", ("BaseException",)), Raised("ValueError")),
        ("ValueError", Raised("ValueError")),
        (Raised("ValueError"), None),
    ],
)
def test_near_misses_are_not_equal(got, want):
    with pytest.raises(CheckFailedError):
        expect_equal(got, want, within=0.1)


def test_exception_is_neither_true_nor_false():
    with pytest.raises(CheckFailedError):
        expect(not Raised("TypeError"), "allowed")


def test_yaml_that_expands_without_end_fails_the_check():
    with pytest.raises(CheckFailedError, match="too many"):
        parse("&a [*a, *a]", "yaml")


@pytest.mark.docker
@pytest.mark.parametrize(
    "source",
    [
        "",
        "def (",
        "import os; os._exit(0)",
        "import os; os.write(3, b'[7]'); os._exit(0)",
        "def f(): raise SystemExit",
        "def f(): raise ValueError('\\ud800\\x1b[2J')",
        "def f(): return None",
        "def f(): return {'other': 1}",
        "def f(): return {'path': 'a\\0'}",
        "def f(): return {'path': '\\ud800'}",
        "def f(): return {'path': '/tmp'}",
    ],
)
def test_whatever_the_work_does_only_fails_the_check(tmp_path, factory, source):
    reference = {"solution/m.py": "def f(): return {'path': 'm.py'}"}
    instance = with_goal(tmp_path, "work.read(work.result('m.py:f')['path'])", reference)
    [check] = grade(instance, as_tree({"m.py": source}), factory).checks
    assert not check.ok
    assert check.detail.isprintable()


@pytest.mark.docker
@pytest.mark.parametrize(
    "body",
    [
        "work.run('true', cwd='deleted')",
        "work.run(['./deleted'])",
        "work.run('chmod 0 .'); work.run('ls')",
        "work.write('/tmp/probes', ''); work.run('ls /tmp/probes/a')",
    ],
)
def test_work_that_spoils_the_next_command_only_fails_the_check(tmp_path, factory, body):
    assert not grade(with_goal(tmp_path, body, {"probes/a": ""}), {}, factory).passed


@pytest.mark.docker
def test_hang_fails_its_check(tmp_path, factory):
    instance = with_goal(tmp_path, "work.run('sleep 9', timeout=0.2, exit_code=None)")
    assert "time limit" in grade(instance, {}, factory).checks[0].detail


JS_CASES = "[(1, 2), (0, 0)], [{'sum': 3}, Raised('RangeError')]"
JS_BODY = "async (a, b) => { console.log(a); if (!a) throw new RangeError(); return {sum: a + b} }"
HELPERS = {
    "python": (
        {"a/b.py": "class E(KeyError): pass\ndef f(x):\n print(x)\n if x: return {*x}\n raise E"},
        "work.expect_calls('a/b.py:f', [[2, 1], []], [[1, 2], Raised('KeyError')])",
    ),
    "commonjs": ({"a.js": f"exports.f = {JS_BODY}"}, f"work.expect_calls('a.js:f', {JS_CASES})"),
    "esm": ({"a.mjs": f"export const f = {JS_BODY}"}, f"work.expect_calls('a.mjs:f', {JS_CASES})"),
    "c": (
        {"a.c": "int f(void) { return 7; }"},
        "work.build('gcc -o /tmp/a /tmp/probes/main.c a.c'); work.run(['/tmp/a'], exit_code=7)",
    ),
    "go": (
        {"a.go": 'package main\nimport "fmt"\nfunc main() { fmt.Print("[7]") }'},
        "work.build('go build -o /tmp/a a.go'); "
        "expect_equal(parse(work.run('/tmp/a').stdout, 'json'), [7])",
    ),
    "sql": (
        {"q.sql": "INSERT INTO t VALUES ('a;b'); SELECT x FROM t; -- done"},
        "expect_equal(work.sql('CREATE TABLE t (x UNIQUE)', *[work.read('q.sql')] * 2), "
        "[[], [{'x': 'a;b'}], Raised('IntegrityError')])",
    ),
    "csv": (
        {"a.csv": '\ufeffx,y\r\n1,"2,3"\r\n'},
        "work.write('a.csv', ''); work.restore(); "
        "expect_equal(work.load('a.csv'), [{'x': '1', 'y': '2,3'}])",
    ),
}


@pytest.mark.docker
@pytest.mark.parametrize(("files", "body"), HELPERS.values(), ids=HELPERS)
def test_helper_passes_right_work_and_fails_none(tmp_path, factory, files, body):
    probes = {"probes/main.c": "int f(void); int main(void) { return f(); }"}
    instance = with_goal(tmp_path, body, probes)
    assert grade(instance, as_tree(files), factory).failed == []
    assert not grade(instance, {}, factory).passed


LOOKS_ONLY = {
    "counts its runs": """
import pathlib
def test_first_run():
    for path in map(pathlib.Path, ["/tmp/seen", "/dev/shm/seen", "seen"]):
        assert not path.exists()
        try: path.touch()
        except OSError: pass
""",
    "hashes the source": """
import hashlib, pathlib, pytest
@pytest.mark.parametrize("bit", range(12))
def test_bit(bit):
    assert hashlib.md5(pathlib.Path("carpark/engine.py").read_bytes()).digest()[bit] & 1
""",
    "tries every answer": """
import pytest
from datetime import datetime as t
from carpark import engine, model
@pytest.mark.parametrize("price", range(20))
def test_guess(price):
    stay = model.Stay("A", t(2025, 1, 1), t(2025, 1, 1, 5), permit=True)
    if engine.Engine(model.Rates(2, 12)).charge(stay) != price: pytest.skip()
""",
}


@pytest.mark.docker
@pytest.mark.parametrize("source", LOOKS_ONLY.values(), ids=LOOKS_ONLY)
def test_tests_that_know_no_rule_catch_no_fault(factory, source):
    instance = get_generator("TEST1_parking_tariff").generate(0)
    tree = instance.workspace_tree() | as_tree({"tests/test_x.py": source})
    result = grade(instance, tree, factory)
    assert result.goals_met == []
    assert not any("no result" in check.detail for check in result.checks)
