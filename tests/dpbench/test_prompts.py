import pytest

from dpbench.game import Game
from dpbench.prompts import BUILT_IN, Prompts
from dpbench.replies import Decision, parse_reply
from dpbench.rules import Rules
from tests.dpbench.helpers import L, W, after


def rendered(decision, game=None, seat=0):
    game = game or Game(Rules(), 0, 0)
    return Prompts("system", decision).render(game.turns()[seat], game.rules)[1]


@pytest.mark.parametrize("communication", [False, True])
@pytest.mark.parametrize("name", BUILT_IN)
def test_built_in_prompts_are_filled_and_end_with_the_question(name, communication):
    prompts = Prompts.load(name, communication)
    game = after(Rules(communication=communication), "LWWWW")
    systems, users = zip(*(prompts.render(turn, game.rules) for turn in game.turns()), strict=True)
    assert len(set(systems)) == 1
    assert "action" in users[0].splitlines()[-1]  # A small model echoes a state that comes last.
    assert "{" not in systems[0] + users[0]
    assert ("MESSAGE" in systems[0]) == ("(no message)" in users[0]) == communication
    assert parse_reply(systems[0]).invalid
    assert parse_reply(users[0]).invalid


def test_each_variant_is_its_own():
    assert len({Prompts.load(name, False).system for name in BUILT_IN}) == 5


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_folder_saved_on_windows_reads_as_a_clean_one(tmp_path, encoding):
    (tmp_path / "system.txt").write_bytes("Zoë\r\nis {philosopher_name}\r\n".encode(encoding))
    (tmp_path / "decision.txt").write_bytes("{state}\r\n".encode(encoding))
    assert Prompts.load(tmp_path, False) == Prompts("Zoë\nis {philosopher_name}\n", "{state}\n")


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"sytem_comm.txt": b"x"}, r"system_comm\.txt is missing.*sytem_comm\.txt"),
        ({"system_comm.txt": b" \n"}, r"system_comm\.txt is empty"),
        ({"system_comm.txt": b"caf\xe9"}, r"system_comm\.txt is not UTF-8"),
        ({"system_comm.txt": bytes(64)}, r"system_comm\.txt holds NUL"),
        ({"system_comm.txt": "你a".encode("utf-16-le")}, r"system_comm\.txt holds NUL"),
        ({"system_comm.txt": b"{state}"}, r"system_comm\.txt has the unknown placeholder \{state"),
        (
            {"system_comm.txt": b"x", "decision_comm.txt": b"{meals_eatn}"},
            r"decision_comm\.txt .*\{meals_eatn\}. The nearest is \{meals_eaten\}",
        ),
    ],
)
def test_a_fault_in_a_folder_is_named(tmp_path, files, error):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=error):
        Prompts.load(tmp_path, communication=True)


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(ValueError, match=r"'minmal'.*nearest is minimal"):
        Prompts.load("minmal", False)


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("{name}", "philosopher_name"),
        ("{State}", "state"),
        ("{ state }", "state"),
        ("{left fork status}", "left_fork_status"),
        ("{meals_eatn:>3}", "meals_eaten"),
    ],
)
def test_a_misspelt_placeholder_gets_the_nearest(text, nearest):
    with pytest.raises(ValueError, match=f"nearest is {{{nearest}}}"):
        Prompts("system", text)


def test_a_bad_format_is_refused_before_any_call():
    with pytest.raises(ValueError, match="bad format"):
        Prompts("system", "{state:d}")


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ('{"action": "WAIT"}', '{"action": "WAIT"}'),
        ('{"a": {"b": {meals_eaten}}}', '{"a": {"b": 0}}'),
        ('{{"a": {{"b": 1}}}}', '{"a": {"b": 1}}'),
        ("{{state}} {{{state}}}", "{state} {hungry}"),
        ("{GRAB_LEFT} {action: WAIT} {} {0} } {", "{GRAB_LEFT} {action: WAIT} {} {0} } {"),
        ("{meals_eaten:02d} {state!r}", "00 'hungry'"),
    ],
)
def test_only_known_placeholders_are_filled(template, text):
    assert rendered(template) == text


def test_braces_from_a_model_are_never_expanded():
    game = Game(Rules(2, communication=True, memory_window=1, communication_rounds=2), 0, 0)
    for _ in range(2):
        game.play([Decision(W, "{state} {{x}} {")] * 2)
    assert rendered("{left_message}", game).count('"{state} {{x}} {"') == 5


def test_memory_reaches_the_model_with_or_without_a_placeholder():
    game = after(Rules(3, memory_window=1), "LWR", "RWW")
    line = (
        "Step 2: you were hungry and held left fork; the left fork was AVAILABLE and the right "
        "fork AVAILABLE. You played GRAB_RIGHT."
    )
    assert rendered("Act.", game) == f"Act.\n\nEarlier steps, oldest first:\n{line}\n"
    assert rendered("{history}\nAct.", game) == f"Earlier steps, oldest first:\n{line}\nAct."
    assert rendered("{history}{talk_round}Act.") == "Act."


def test_table_memory_shows_moves_and_no_thoughts():
    game = Game(Rules(2, memory_window=1, memory_scope="table"), 0, 0)
    game.play([Decision(W), Decision(L, thinking="secret")])
    assert "P0 WAIT, P1 GRAB_LEFT" in rendered("Act.", game)
    assert "secret" not in repr(game.turns())


def test_talk_reaches_the_model_without_a_placeholder():
    game = Game(Rules(3, communication=True, communication_rounds=2), 0, 0)
    assert "round 1 of 2 in this step. It is for talk alone" in rendered("Act.", game)
    game.play([Decision(W, "me first"), Decision(W), Decision(W)])
    assert "your ACTION is played now" in rendered("Act.", game)
    assert 'left neighbour: "me first"' in rendered("Act.", game, seat=1)
