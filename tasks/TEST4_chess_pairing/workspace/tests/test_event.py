import pytest

from league import notices
from league.event import Event, EventError
from league.model import Board, Game, Round


@pytest.fixture
def event():
    event = Event(pairer=lambda players, round_no: Round((Board("Ada", "Ben"),), bye="Cy"))
    event.enter("Ada", 900, "Hill")
    event.enter("Ben", 800, "Quay")
    event.enter("Cy", 700, "Quay")
    event.start_round()
    return event


def test_a_round_is_scored(event):
    event.report(1, "draw")
    event.close_round()
    assert event.players["Ben"].games == (Game("Ada", "black"),)
    assert notices.results(event)[1:] == ["1. Cy 1", "2. Ada ½", "2. Ben ½", "Quay: 1½", "Hill: ½"]


def test_a_round_stays_open_until_every_result_is_in(event):
    with pytest.raises(EventError):
        event.close_round()


def test_everybody_can_find_their_seat(event):
    assert notices.pairings(event)[2:] == ["Ben: board 1, Black against Ada", "Cy: the puzzle table"]
