from league.standings import school_cup, table


def score(points):
    whole, half = divmod(int(points * 2), 2)
    return f"{whole or ''}½" if half else str(whole)


def pairings(event):
    """In order of name, since children look for themselves and not for a board."""
    seats = {}
    for board_no, board in enumerate(event.current.boards, 1):
        seats[board.white] = f"board {board_no}, White against {board.black}"
        seats[board.black] = f"board {board_no}, Black against {board.white}"
    if event.current.bye:
        seats[event.current.bye] = "the puzzle table"
    heading = f"Round {event.rounds_played + 1}"
    return [heading, *(f"{name}: {seat}" for name, seat in sorted(seats.items()))]


def results(event):
    players = list(event.players.values())
    lines = [f"After {event.rounds_played} rounds"]
    lines += [f"{line.place}. {line.name} {score(line.points)}" for line in table(players)]
    lines += [f"{school}: {score(points)}" for school, points in school_cup(players)]
    return lines
