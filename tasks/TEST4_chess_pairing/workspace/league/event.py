from dataclasses import replace

from league import pairing
from league.model import BLACK, WHITE, Game, Player

SCORES = {"1-0": (1, 0), "0-1": (0, 1), "draw": (0.5, 0.5), "0-0": (0, 0)}
HALL_SEATS = 12


class EventError(Exception):
    pass


class Event:
    def __init__(self, pairer=pairing.pair):
        self._pairer = pairer
        self._gone_home = set()
        self._results = {}
        self.players = {}
        self.rounds_played = 0
        self.current = None

    def enter(self, name, rating, school):
        """Latecomers are welcome between rounds, and score nothing for those they missed."""
        if self.current:
            raise EventError("wait for the end of the round")
        if name in self.players or any(p.rating == rating for p in self.players.values()):
            raise EventError("names and ratings must be unique")
        if len(self.present()) == HALL_SEATS:
            raise EventError("the hall is full")
        self.players[name] = Player(name, rating, school, games=(Game(),) * self.rounds_played)

    def go_home(self, name):
        if name not in self.players:
            raise EventError(f"{name} has not entered")
        self._gone_home.add(name)

    def present(self):
        return [player for name, player in self.players.items() if name not in self._gone_home]

    def start_round(self):
        if self.current:
            raise EventError("a round is being played")
        if len(self.present()) < 2:
            raise EventError("a round needs two players")
        self.current = self._pairer(self.present(), self.rounds_played + 1)
        return self.current

    def report(self, board_no, result):
        """A result may be corrected until the round is closed."""
        if not self.current or not 1 <= board_no <= len(self.current.boards):
            raise EventError(f"there is no board {board_no}")
        if result not in SCORES:
            raise EventError(f"a result is one of {', '.join(SCORES)}")
        self._results[board_no] = SCORES[result]

    def close_round(self):
        if not self.current or len(self._results) < len(self.current.boards):
            raise EventError("results are missing")
        played = {self.current.bye: (Game(), 1)}
        for board_no, board in enumerate(self.current.boards, 1):
            for_white, for_black = self._results[board_no]
            played[board.white] = Game(board.black, WHITE), for_white
            played[board.black] = Game(board.white, BLACK), for_black
        for name, player in self.players.items():
            game, points = played.get(name, (Game(), 0))
            self.players[name] = replace(
                player, points=player.points + points, games=(*player.games, game)
            )
        self.rounds_played += 1
        self.current, self._results = None, {}
