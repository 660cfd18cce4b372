import json

from server.intake import take_upload

ROBIN = dict(ring="ABC123456", species="robin", age="4", date="2026-04-18", wing="72", weight="17.5")


def test_one_bad_entry_does_not_stop_the_upload():
    records, refused = take_upload(json.dumps([ROBIN | {"age": "9"}, ROBIN]), "2026-04-18")
    assert (len(records), refused) == (1, {1: {"age": "unknown"}})
