import random

from league.model import BLACK, WHITE, Game, NoPairing, Player
from league.pairing import pair


def field(size, seed):
    """Strangers from different schools, whose earlier opponents have gone home."""
    rng = random.Random(seed)
    players = []
    for n, rating in enumerate(rng.sample(range(400, 1600), size)):
        games = tuple(Game(f"gone {n} {r}", rng.choice([WHITE, BLACK])) for r in range(6))
        players.append(Player(f"p{n}", rating, f"school {n}", rng.randrange(13) / 2, games))
    return players


def halls():
    for seed in range(40):
        players = {player.name: player for player in field(10, seed)}
        boards = pair(list(players.values()), 7).boards
        yield [(players[board.white], players[board.black]) for board in boards]


def can_meet(round_no, met=None, school="Quay"):
    def games(opponent, colour):
        return tuple(Game(opponent, colour) if r == met else Game() for r in range(1, round_no))

    two = [Player("a", 900, "Hill", 0, games("b", WHITE)), Player("b", 800, school, 0, games("a", BLACK))]
    try:
        return bool(pair(two, round_no).boards)
    except NoPairing:
        return False


def test_everybody_plays_in_a_full_hall():
    boards = pair(field(12, 0), 7).boards
    assert len({name for board in boards for name in (board.white, board.black)}) == 12


def test_the_bye():
    for seed in range(20):
        players = field(5, seed)
        bye = next(player for player in players if player.name == pair(players, 7).bye)
        assert «{"fewest_points": "bye.points == min(p.points for p in players)", "lowest_rating": "bye.rating == min(p.rating for p in players)", "last_entry": "bye == players[-1]"}[bye]»


def test_rematches():
    assert not can_meet(7, met=«7 - rematch_gap»)
    assert can_meet(7, met=«6 - rematch_gap»)


def test_schoolmates():
    assert not can_meet(«club_rounds», school="Hill")
    assert can_meet(«club_rounds + 1», school="Hill")


def test_colours():
    def claim(player):
        return «{"fewer_whites": "sum(game.colour == WHITE for game in player.games)", "lower_rating": "player.rating", "fewer_points": "player.points"}[white]»

    assert all(claim(white) <= claim(black) for hall in halls() for white, black in hall)


def test_order_of_boards():
    for hall in halls():
        ranks = [«{"top_score": "max(a.points, b.points)", "total_score": "a.points + b.points", "top_rating": "max(a.rating, b.rating)"}[boards]» for a, b in hall]
        assert ranks == sorted(ranks, reverse=True)
