format_version: 1
label: model-labelled
seed: 0
rules:
  turnover: 0
  jitter: earlier_only
  lapse: half
  queue: shortest_interval
  late: full
executable: []
patch:
  tests/test_scheduler.py: |
    import random
    from datetime import date, datetime, time, timedelta as T

    import pytest

    from cards import scheduler, world
    from cards.deck import Card

    TODAY = date(2024, 2, 28)


    @pytest.fixture(autouse=True, params=[time(0), time(2, 30), time(12), time(23, 59, 59)])
    def steady(request, monkeypatch):
        monkeypatch.setattr(world, "now", lambda: datetime.combine(TODAY, request.param))
        monkeypatch.setattr(world, "between", random.Random(1).randint)


    def outcomes(monkeypatch, card, remembered):
        found = set()
        for k in range(12):
            for pick in (lambda lo, hi: min(hi, lo + k), lambda lo, hi: max(lo, hi - k)):
                monkeypatch.setattr(world, "between", pick)
                found.add(scheduler.review(card, remembered))
        return found


    def made(interval, lapses):
        return Card("a", "b", TODAY + T(interval), interval, lapses)


    def test_review(monkeypatch):
        for n in (1, 2, 3, 4, 5, 6, 7, 9, 20, 31, 400):
            for late in (-3, -1, 0, 1, 2, 3, 40):
                for lapses in (0, 2):
                    card = Card("a", "b", TODAY - T(late), n, lapses)
                    d = 2 * (n + max(0, late))
                    assert outcomes(monkeypatch, card, True) == {made(d - j, lapses) for j in range(4 if d >= 10 else 1)}
                    assert outcomes(monkeypatch, card, False) == {made(max(1, n // 2), lapses + 1)}


    def test_queue():
        rng = random.Random(2)
        assert scheduler.queue([]) == []
        for _ in range(10):
            cards = [Card(f"c{i}", "b", TODAY + T(rng.choice([-90, -5, -1, 0, 1, 9])), rng.randint(1, 25), rng.randint(0, 8)) for i in range(60)]
            due = [c for c in cards if c.due <= TODAY]
            got = scheduler.queue(list(cards))
            assert isinstance(got, list) and set(got) == set(due)
            assert [c.interval for c in got] == sorted(c.interval for c in due)
