format_version: 1
label: model-labelled
seed: 2
rules:
  bye: last_entry
  rematch_gap: 1
  club_rounds: 2
  white: lower_rating
  boards: total_score
executable: []
patch:
  tests/test_pairing.py: |
    import random
    from dataclasses import replace
    from functools import cache

    import pytest

    from league.model import BLACK, WHITE, Game, NoPairing, Player
    from league.pairing import pair


    def lawful(a, b, round_no):
        if round_no <= 2 and a.school == b.school:
            return False
        return not a.games or a.games[-1].opponent != b.name


    def check(players, round_no):
        playing = players[: len(players) // 2 * 2]

        @cache
        def possible(left):
            return not left or any(
                lawful(playing[left[0]], playing[left[i]], round_no) and possible(left[1:i] + left[i + 1:])
                for i in range(1, len(left))
            )

        if not possible(tuple(range(len(playing)))):
            with pytest.raises(NoPairing):
                pair(list(players), round_no)
            return None
        result = pair(list(players), round_no)
        assert result.bye == (players[-1].name if len(players) % 2 else None)
        by_name = {p.name: p for p in playing}
        assert sorted(n for b in result.boards for n in (b.white, b.black)) == sorted(by_name)
        boards = [(by_name[b.white], by_name[b.black]) for b in result.boards]
        for white, black in boards:
            assert lawful(white, black, round_no)
            assert white.rating < black.rating
        sums = [w.points + b.points for w, b in boards]
        assert sums == sorted(sums, reverse=True)
        return [(w.name, b.name) for w, b in boards]


    @pytest.mark.parametrize("size", range(2, 13))
    def test_tournaments(size):
        rng = random.Random(size)
        for trial in range(24 if size < 7 or size > 10 else 10):
            schools = [
                list(range(size)),
                [i % 2 for i in range(size)],
                [rng.randrange(3) for _ in range(size)],
                [0 if i < size // 2 else i for i in range(size)],
                [0 if i <= size // 2 else i for i in range(size)] if trial < 12 else [i // 2 for i in range(size)],
                [i % 3 for i in range(size)],
            ][trial % 6]
            rng.shuffle(schools)
            players = [
                Player(f"P{name}", rating, f"S{school}")
                for name, rating, school in zip(rng.sample(range(99), size), rng.sample(range(500, 1500), size), schools)
            ]
            for round_no in range(1, 7):
                boards = check(players, round_no)
                own = boards is not None and rng.random() < 0.6
                if not own:
                    names = [p.name for p in players if rng.random() < 0.85]
                    names += [f"Gone{i}" for i in range(rng.randrange(3))]
                    rng.shuffle(names)
                    boards = list(zip(names[::2], names[1::2]))
                games = {w: Game(b, WHITE) for w, b in boards} | {b: Game(w, BLACK) for w, b in boards}
                gains = [0] if trial % 5 == 0 else [0, 0.5, 1]
                players = [
                    replace(p, points=p.points + rng.choice(gains), games=(*p.games, games.get(p.name, Game())))
                    for p in players
                ]
