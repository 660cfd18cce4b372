import pytest

from leaderboard.prompt_counts import PromptCount, is_prompt_cut


def first_cut(tokens, added=4000, reasoning=0):
    counts = [PromptCount(n, turn * added, turn * reasoning) for turn, n in enumerate(tokens)]
    return next((turn for turn in range(len(counts)) if is_prompt_cut(counts[: turn + 1])), None)


@pytest.mark.parametrize(
    ("tokens", "options", "turn"),
    [
        ([2000, 3000, 4096, 4096], {}, 3),
        ([2000, 3000, 4000, 3100], {}, 3),
        ([2000, 3000, None, 4096, 4096], {}, 4),
        ([3900, 4096, 4096, 4096, 4096], {"added": 700}, 4),
        ([2000, 4096, 4096], {"reasoning": 3000}, 2),
        ([2000, 3000, 4000, 5000], {}, None),
        ([100, 100, 100, 100], {}, None),
        ([None, None, None], {}, None),
        ([2000, 3000, 0, 0], {}, None),
        ([2000, 3000, 3000], {"added": 50}, None),
        # A chat template drops earlier reasoning once a user has spoken again.
        ([2000, 6000, 10000, 5000, 9000], {"reasoning": 3000}, None),
    ],
)
def test_count_that_stalls_after_growing_shows_a_cut_prompt(tokens, options, turn):
    assert first_cut(tokens, **options) == turn
