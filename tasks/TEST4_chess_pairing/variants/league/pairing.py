from functools import cache

from league.model import WHITE, Board, NoPairing, Round


def _may_meet(one, other, round_no):
«% set gap = rematch_gap - (fault == "rematch_too_soon") %»
    if any(game.opponent == other.name for game in one.games[::-1][:«gap»]):
        return False
    return one.school != other.school or round_no > «club_rounds - (fault == "clubmates_meet_too_soon") + (fault == "clubmates_kept_apart_too_long")»


def _claim(player):
    return «{"fewer_whites": "sum(game.colour == WHITE for game in player.games)", "lower_rating": "player.rating", "fewer_points": "player.points"}[white]»


def pair(players, round_no):
    field, bye = list(players), None
    if len(field) % 2:
«% set way = {"fewest_points": "lowest_rating", "lowest_rating": "fewest_points", "last_entry": "lowest_rating"}[bye] if fault == "bye_to_the_wrong_player" else bye %»
        bye = «{"fewest_points": "min(field, key=lambda p: p.points)", "lowest_rating": "min(field, key=lambda p: p.rating)", "last_entry": "field[-1]"}[way]»
        field.remove(bye)
    field.sort(key=lambda p: (p.rating * 7919 + round_no) % 101)

    @cache
    def match(left):
        if not left:
            return ()
        for rival in left[1:]:
            if _may_meet(field[left[0]], field[rival], round_no):
                rest = match(tuple(at for at in left[1:] if at != rival))
                if rest is not None:
                    return ((field[left[0]], field[rival]), *rest)
        return None

    pairs = match(tuple(range(len(field))))
    if pairs is None:
        raise NoPairing
    pairs = [sorted(two, key=_claim) for two in pairs]
    pairs.sort(key=lambda two: -«{"top_score": "max(p.points for p in two)", "total_score": "sum(p.points for p in two)", "top_rating": "max(p.rating for p in two)"}[boards]»)
«% if fault == "low_boards_out_of_order" %»
    pairs[3:] = pairs[3:][::-1]
«% elif fault == "colours_swapped_on_a_low_board" %»
    pairs[3:] = [two[::-1] for two in pairs[3:]]
«% elif fault == "players_left_out_of_a_large_field" %»
    del pairs[5:]
«% endif %»
    return Round(tuple(Board(one.name, other.name) for one, other in pairs), bye and bye.name)
