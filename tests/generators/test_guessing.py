from collections import Counter
from itertools import product

import pytest

from generators.guessing import informed_guess
from generators.rules import Rules
from tests.generators.support import load_task

RULES = Rules("S1_sample", {"a": [0, 1, 2], "b": [0, 1, 2], "c": [0, 1, 2, 3]})


def rules_right(guess, draws):
    return Counter(sum(guess[rule] == drawn[rule] for rule in drawn) for drawn in draws)


def test_no_guess_is_right_about_more_rules_than_the_informed_one():
    every = [dict(zip("abc", values, strict=True)) for values in product(*RULES.options.values())]
    allowed = {tuple(RULES.draw(seed).values()) for seed in range(600)}
    draws = [values for values in every if tuple(values.values()) in allowed]
    for seed, other, least in product(range(5), every, (1, 2, 3)):
        ours, theirs = (rules_right(g, draws) for g in (RULES.informed_guess(seed), other))
        assert sum(ours[n] - theirs[n] for n in range(least, 4)) >= 0


def test_informed_guess_knows_nothing_of_the_instance():
    # 28 draws are allowed, and each of a's two other values is in 11 of them.
    hits = [RULES.informed_guess(seed)["a"] == RULES.draw(seed)["a"] for seed in range(4000)]
    assert sum(hits) / len(hits) == pytest.approx(11 / 28, abs=0.025)


@pytest.mark.docker
def test_guesser_earns_nothing_from_a_hidden_detail_unless_told(tmp_path, factory):
    files = {"solution/code.txt": "«code»"}
    hidden = "def hidden(rng, p):\n    return {'code': rng.token()}\ndef visible"
    check = "@goal\ndef code(work, p):\n    assert work.read('code.txt') == p.code\n@guard\n"
    edits = [("generator.py", "def visible", hidden), ("checks.py", "@guard\n", check)]
    scores = informed_guess(load_task(tmp_path, files, edits), 0, factory)
    assert scores.with_details - scores.informed == pytest.approx(1 / 4)
