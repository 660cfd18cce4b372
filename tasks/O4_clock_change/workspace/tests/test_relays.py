from unittest.mock import Mock

from planttimer.relays import Relays


def test_a_machine_on_manual_is_not_started():
    board = Mock(is_on_manual=lambda channel: channel == 2)
    relays = Relays(board, {"deck-oven": 1, "rack-oven": 2})
    for name in ("deck-oven", "rack-oven", "slicer"):
        relays.start_machine(name, None)
    board.pulse.assert_called_once_with(1, 500)
    assert [entry[2] for entry in relays.journal] == ["started", "left to the baker", "not wired"]
