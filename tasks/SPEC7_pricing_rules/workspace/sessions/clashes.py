from itertools import combinations


def _bounds(session):
    start = session.day.toordinal() * 1440 + session.hours.start
    return start, start + session.hours.minutes


def clashes(diary):
    """Each player who is wanted in two rooms at once, with the two titles."""
    going_ahead = [session for session in diary if not session.cancelled_on]
    for first, second in combinations(going_ahead, 2):
        (start, end), (other_start, other_end) = _bounds(first), _bounds(second)
        if start < other_end and other_start < end:
            names = {player.name for player in first.players}
            for player in second.players:
                if player.name in names:
                    yield player.name, first.title, second.title
