import io

import pytest

from board.controller import Controller
from board.drums import moves
from board.feed import FeedError, Train, read_feed
from board.layout import ROWS, WIDTH, lines

NOON = 12 * 3600
TRAIN = Train(1, NOON + 600, "Elm Park", "2")


def test_a_line_fills_the_row():
    board = lines([TRAIN], NOON)
    assert board[0] == "12.10 ELM PARK       2 ON TIME  "
    assert [len(line) for line in board] == [WIDTH] * ROWS


def test_only_changed_drums_turn():
    assert moves("AB", "AE") == [(1, 3)]


def test_an_unchanged_board_is_silent():
    port = io.BytesIO()
    controller = Controller(port)
    controller.update([TRAIN], NOON)
    sent = port.tell()
    controller.update([TRAIN], NOON + 30)
    assert port.tell() == sent


def test_a_bad_platform_is_refused():
    with pytest.raises(FeedError):
        read_feed([{"number": 1, "departs": "12:00:00", "to": "Elm", "platform": "bay"}])
