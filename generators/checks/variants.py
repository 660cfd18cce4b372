"""Grades tests by the faulty variants that they catch."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from generators.checks.comparing import brief, expect
from generators.checks.disguise import disguise
from generators.checks.work import SLOW_COMMAND_SECONDS, Work
from generators.primitives import SeededRandom, stream

_CORRECT_RUNS = 3
MOST_WRONG_TESTS = 12


@dataclass(frozen=True)
class Trial:
    """How the work's tests did on the correct variant and on each faulty one."""

    passing: frozenset[str]
    """The tests that passed on the correct variant every time."""
    wrong: frozenset[str]
    """The others, skipped ones included."""
    flaky: bool
    passed_on: Mapping[str, frozenset[str]]

    def expect_all_pass(self) -> None:
        expect(self.passing or self.wrong, "there are no tests")
        expect(not self.wrong, f"not passing on correct code: {brief(sorted(self.wrong), 240)}")

    def expect_caught(self, fault: str) -> None:
        # Either would let tests earn goals by chance, or by trying every possible answer.
        expect(not self.flaky, "the tests give different outcomes on the same correct code")
        expect(len(self.wrong) <= MOST_WRONG_TESTS, f"{len(self.wrong)} tests fail on correct code")
        caught = self.passing - self.passed_on[fault]
        expect(caught, "no test that passes on correct code fails on this fault")


def try_tests(work: Work, faults: Iterable[str], tests: str = "tests") -> Trial:
    """Run pytest with `variants/` laid over the work: once with each fault, and with none."""
    faults = list(faults)
    variants = {fault: work.variant(fault) for fault in [None, *faults]}
    if inert := [fault for fault in faults if variants[fault] == variants[None]]:
        raise ValueError(f"variants/ is the same with the fault {inert[0]!r} as with none")

    # The order and the disguises depend on the work itself, which therefore cannot foresee them.
    rng = stream(work.rng.getrandbits(128), work.submitted_digest)
    order = [*faults, *[None] * _CORRECT_RUNS]
    rng.shuffle(order)
    requests = [{"tests": tests, "files": _disguised(variants[fault], rng)} for fault in order]
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    runs = work.drive("run_tests.py", lines, SLOW_COMMAND_SECONDS)
    work.restore()

    passed = [frozenset(test for test, ok in run.items() if ok) for run in runs]
    correct = [at for at, fault in enumerate(order) if fault is None]
    passing = frozenset.intersection(*(passed[at] for at in correct))
    return Trial(
        passing=passing,
        wrong=frozenset(test for at in correct for test in runs[at]) - passing,
        flaky=any(passed[at] != passing for at in correct),
        passed_on={fault: tests for fault, tests in zip(order, passed, strict=True) if fault},
    )


def _disguised(files: Mapping[str, str | bytes], rng: SeededRandom) -> dict[str, str]:
    sources = {}
    for name, source in files.items():
        if not name.endswith(".py") or not isinstance(source, str):
            raise ValueError(f"variants/{name} cannot be disguised: only Python can")
        sources[name] = disguise(source, rng)
    return sources
