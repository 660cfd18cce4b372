"""League ratings, which move once at the end of each Saturday."""

NEWCOMER_BELOW = 800
FLOOR = 100


def expected_score(rating, opponent_rating):
    return 1 / (1 + 10 ** ((opponent_rating - rating) / 400))


def new_ratings(players):
    """Takes pairs of a player and their points without byes, which are not rated."""
    ratings = {player.name: player.rating for player, _ in players}
    updated = {}
    for player, points_over_the_board in players:
        expected = sum(
            expected_score(player.rating, ratings[game.opponent])
            for game in player.games
            if game.opponent
        )
        weight = 40 if player.rating < NEWCOMER_BELOW else 24
        change = round(weight * (points_over_the_board - expected))
        updated[player.name] = max(FLOOR, player.rating + change)
    return _made_unique(updated)


def _made_unique(ratings):
    """Ratings double as the seeding, so equal ones are nudged apart, upward and by name."""
    taken, unique = set(), {}
    for name, rating in sorted(ratings.items(), key=lambda entry: entry[::-1]):
        while rating in taken:
            rating += 1
        taken.add(rating)
        unique[name] = rating
    return unique
