from portal import Settings
from portal.exchange import outgoing


def test_a_foreign_bird_seen_twice_in_a_day_is_sent_once():
    seen = {"ring": "Q123456", "species": "Knot", "found_on": "2025-09-14", "lat": 53.5, "lon": 0.1}
    sent = outgoing(Settings("test"), [seen | {"id": 2, "lat": 53.6}, seen | {"id": 1}])
    assert [record["place"] for record in sent] == [[53.5, 0.1]]
