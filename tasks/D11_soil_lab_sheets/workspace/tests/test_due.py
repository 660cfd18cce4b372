from datetime import date

from soil.due import due

TODAY = date(2025, 6, 1)


def sample(field, day, ph):
    return {"field": field, "date": day, "ph": ph}


def test_sour_fields_come_round_sooner():
    samples = [sample("sour", "2022-03-01", 5.4), sample("sweet", "2022-03-01", 6.9)]
    assert [field for _, field in due(samples, TODAY)] == ["sour"]


def test_only_the_latest_sample_counts():
    assert due([sample("a", "2024-03-01", None), sample("a", "2015-03-01", 5.0)], TODAY) == []
