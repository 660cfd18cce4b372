format_version: 1
label: model-labelled
seed: 2
rules:
  free_minutes: 10
  part_hour: down
  cap_period: whole_stay
  voucher: after_cap
  no_return_minutes: 90
  permit: free
executable: []
patch:
  tests/test_tariff.py: |
    from datetime import datetime, timedelta
    import pytest
    from carpark.engine import Engine
    from carpark.model import Rates, Stay, CURRENT_RATES

    T = datetime(2025, 6, 2, 9, 0)
    R = Rates(100, 750)

    def stay(start, length, plate="A1", **kw):
        return Stay(plate, T + timedelta(minutes=start), T + timedelta(minutes=start + length), **kw)

    def price(r, m, voucher=0, returning=False):
        if m <= 10 and not returning:
            return 0
        return max(0, min(r.cap, max(1, m // 60) * r.hourly) - voucher)

    @pytest.mark.parametrize("r", [R, CURRENT_RATES, Rates(7, 100000), Rates(500, 300)])
    def test_prices(r):
        for start in (0, 17, 895, 5 * 1440):
            for m in [*range(0, 500), 1439, 1440, 1441, 1445, 1500, 2880, 2890, 4400, 20000]:
                assert Engine(r).charge(stay(start, m)) == price(r, m)

    def test_vouchers():
        for v in (1, 50, 99, 100, 101, 749, 750, 751, 5000):
            for m in (0, 10, 11, 60, 125, 480, 900, 3000):
                assert Engine(R).charge(stay(0, m, voucher=v)) == price(R, m, v)

    @pytest.mark.parametrize("gap", [0, 1, 45, 85, 89, 90, 91, 92, 200, 1440, 1470])
    def test_no_return(gap):
        for start in (0, 870):
            for first in (0, 5, 30, 300):
                for kw in ({}, {"voucher": 5000}, {"permit": True}):
                    for m in (0, 1, 10, 11, 130):
                        e = Engine(R)
                        e.charge(stay(start, first, **kw))
                        assert e.charge(stay(start + first + gap, m)) == price(R, m, returning=gap <= 90)

    def test_latest_visit_counts():
        e = Engine(R)
        assert [e.charge(stay(s, 5)) for s in (0, 80, 160, 240, 400, 420)] == [0, 100, 100, 100, 0, 100]

    def test_cars_are_independent():
        e = Engine(R)
        assert e.charge(stay(0, 600, voucher=50)) == 700
        assert e.charge(stay(605, 5, "A2")) == 0
        assert e.charge(stay(606, 5, "B1", permit=True)) == 0
        assert e.charge(stay(620, 5)) == 100
        assert e.charge(stay(620, 5, "A2", voucher=30)) == 70
        assert e.charge(stay(900, 5, "C")) == 0
        assert e.charge(stay(630, 600)) == 750

    def test_residents():
        for m in (0, 5, 11, 120, 1441, 5000):
            for v in (0, 50):
                e = Engine(R)
                assert e.charge(stay(0, m, permit=True, voucher=v)) == 0
                assert e.charge(stay(m + 5, m, permit=True, voucher=v)) == 0

    @pytest.mark.parametrize("m", [-1, -10, -60, -1440])
    @pytest.mark.parametrize("permit", [False, True])
    def test_bad_clock(m, permit):
        with pytest.raises(ValueError):
            Engine(R).charge(stay(0, m, permit=permit))
