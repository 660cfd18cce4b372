from loam.amendments import compost, lime


def test_a_heavy_dressing_is_spread_over_seasons():
    assert lime("clay", 5.5, 6.5, hectares=2) == [15, 3]


def test_sweet_soil_needs_no_lime():
    assert lime("loam", 7, 6.5, hectares=2) == []


def test_compost():
    assert compost(40, layer_cm=5) == 2
