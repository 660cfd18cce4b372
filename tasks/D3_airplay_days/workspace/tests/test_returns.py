from airplay.returns import build


def test_a_winter_afternoon():
    result = build("Europe/Berlin", "2025-01-20 15:00:00 | track | 1:02:03 | zz-a01-19-00412")
    line = {"day": "2025-01-20", "utc": "2025-01-20T14:00:00Z", "isrc": "ZZA011900412", "seconds": 3723}
    assert result == {"lines": [line], "queries": []}


def test_jingles_are_not_reported():
    assert build("Europe/Berlin", "2025-01-20 15:00:00 | jingle | 0:05 |")["lines"] == []


def test_a_track_without_a_code_is_a_query():
    result = build("Europe/Berlin", "# studio 2\n2025-01-20 15:00:00 | track | 3:00 |")
    assert result == {"lines": [], "queries": [{"line": 2, "reason": "no_isrc"}]}
