from dpbench.replies import Decision
from dpbench.rules import Rules
from dpbench.transcript import episode_text, heading
from tests.dpbench.helpers import L, R, W, after


def test_a_transcript_tells_the_episode_and_keeps_a_models_text_on_its_line():
    game = after(Rules(2, communication=True), "LW")
    game.play([Decision(R, "mine\nTimestep 9\x1b[2J", "hm"), Decision(W, invalid="empty")])
    game.play([Decision(W)] * 2)
    game.play([Decision(L)] * 2)
    lines = f"{heading(game.rules)}\n{episode_text(game.record)}".splitlines()
    start = lines.index("Timestep 2")
    assert lines[start + 1 : start + 6] == [
        "  P0 GRAB_RIGHT (eats)",
        "      thinks: hm",
        "      says: mine Timestep 9\\x1b[2J",
        "  P1 WAIT (invalid reply: empty)",
        "  Forks held: P0 both",
    ]
    assert lines[-2:] == [
        "  Forks held: P0 left, P1 left  DEADLOCK",
        "Result: deadlock at timestep 4; 1 meal, fairness 0.00",
    ]
