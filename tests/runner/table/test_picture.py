import pytest
from matplotlib.image import imread

from dpbench.replies import Decision
from dpbench.rules import Rules
from runner.table.picture import draw_episode
from tests.dpbench.helpers import W, play

GREEN, RED, PURPLE = (0x4C, 0xB8, 0x8A), (0xD1, 0x1F, 0x1F), (0x8B, 0x3F, 0xC6)


def drawn(tmp_path, rules, agent, title="title"):
    path = tmp_path / "new" / "episode.png"
    draw_episode(play(rules, agent), rules, path, title)
    return (imread(path)[..., :3] * 255).round()


def colours_in_the_grid(pixels):
    """Which of the three show above the legend and left of the meal counts, for 20 steps."""
    grid = pixels[:-110, :1265]
    return {colour for colour in (GREEN, RED, PURPLE) if (grid == colour).all(axis=2).any()}


@pytest.mark.parametrize(
    ("agent", "communication", "colours"),
    [
        ("wait", False, set()),
        ("ordered", False, {GREEN}),
        ("greedy", False, {RED}),
        ("wait", True, {PURPLE}),
        (lambda turn: Decision(W, invalid="empty"), False, {RED}),
    ],
)
def test_meals_deadlocks_messages_and_invalid_replies_show(tmp_path, agent, communication, colours):
    rules = Rules(3, communication=communication, max_timesteps=20, deadlock_terminal=False)
    assert colours_in_the_grid(drawn(tmp_path, rules, agent)) == colours


@pytest.mark.parametrize(
    "rules",
    [
        Rules(3, max_timesteps=1),
        Rules(50, max_timesteps=200),
        Rules(50, "sequential", max_rounds=30),
    ],
)
def test_small_and_large_tables_fit_a_picture_of_sensible_size(tmp_path, rules):
    height, width, _ = drawn(tmp_path, rules, "random").shape
    assert 300 < height < 1400
    assert 800 < width < 4200


@pytest.mark.filterwarnings("error")
def test_the_title_is_plain_text_and_stays_inside_the_picture(tmp_path):
    pixels = drawn(tmp_path, Rules(), "greedy", "$\\nope{$ 模型 \0\ud83d " + "model-name " * 40)
    assert (pixels[:, -3:] == 255).all()
