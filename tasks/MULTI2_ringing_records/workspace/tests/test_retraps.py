from server.retraps import Retrap, retraps


def caught(ring, day, weight_dg):
    return {"ring": ring, "species": "SEDWA", "date": day, "weight_dg": weight_dg}


def test_a_warbler_fattens_before_it_leaves():
    records = [caught("ABC123456", "2026-08-20", 171), caught("ABC123456", "2026-08-09", 108)]
    assert list(retraps(records)) == [Retrap("ABC123456", 11, 63, False)]


def test_one_catch_is_no_retrap():
    assert list(retraps([caught("ABC123456", "2026-08-09", 108)])) == []
