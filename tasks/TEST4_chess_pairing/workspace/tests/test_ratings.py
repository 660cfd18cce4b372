from league.model import BLACK, WHITE, Game, Player
from league.ratings import new_ratings


def test_an_upset_moves_both_ratings():
    ada = Player("Ada", 700, "Hill", 1, (Game("Ben", WHITE),))
    ben = Player("Ben", 1100, "Quay", 0, (Game("Ada", BLACK),))
    assert new_ratings([(ada, 1), (ben, 0)]) == {"Ada": 736, "Ben": 1078}
