from splitlink.board import Board
from splitlink.chips import ChipReader
from splitlink.hut import Hut
from splitlink.mat import Mat
from splitlink.radio import Radio


def hill(fates=()):
    radio, board = Radio(fates), Board()
    hut = radio.join(Hut(board, radio.transmit))
    mat = radio.join(Mat("summit", 1, radio.transmit))
    return radio, board, hut, ChipReader(mat, {"c1": 11, "c2": 12})


def test_splits_reach_the_board_on_a_clear_day():
    radio, board, _, reader = hill()
    reader.on_read("c2", 1800, radio.now)
    reader.on_read("c1", 1815, radio.now)
    radio.run(3)
    assert board.standings() == [12, 11]


def test_a_runner_who_lingers_is_timed_once():
    radio, board, _, reader = hill()
    for second in (1800, 1801, 1810):
        reader.on_read("c1", second, radio.now)
    radio.run(3)
    assert board.crossings() == {11: [(1800, "summit")]}


def test_an_echo_is_posted_once():
    radio, board, _, reader = hill([[1, 2]])
    reader.on_keypad(40, 1900, radio.now)
    radio.run(3)
    assert len(board.posted) == 1


def test_a_silent_mat_is_noticed():
    radio, _, hut, reader = hill()
    reader.on_read("c1", 1800, radio.now)
    radio.run(50)
    assert hut.silent_mats(radio.now, 30) == ["summit"]


def test_a_runner_is_on_the_hill_until_the_finish():
    board = Board()
    for mat, bib, time in [("summit", 11, 1800), ("summit", 12, 1900), ("field", 11, 2900)]:
        board.post(mat, {"bib": bib, "time": time, "manual": False})
    assert board.still_on_the_hill("field") == [12]
