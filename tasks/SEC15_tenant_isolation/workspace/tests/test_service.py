import pytest

from herd import office

ROW = {"tag": "UK101", "day": "2025-04-09", "litres": 28.5}


def test_a_cow_is_found_by_name(send):
    assert send("POST", "/search", text="bram")[1] == {"cows": [{"tag": "UK101", "name": "Bramble"}]}


def test_a_bad_tag_is_refused(send):
    assert send("POST", "/cows", tag="101", name="Clover")[0] == 400


def test_a_resent_yield_replaces_the_first(send):
    send("POST", "/yields", rows=[ROW, ROW | {"litres": 29}])
    assert send("GET", "/cows/UK101")[1]["yields"] == [{"day": "2025-04-09", "litres": 29}]


def test_an_impossible_yield_stores_nothing(send):
    assert send("POST", "/yields", rows=[ROW, ROW | {"litres": 285}])[0] == 400
    assert send("GET", "/dashboard")[1]["litres"] is None


def test_a_treated_cow_is_withheld(send):
    send("POST", "/cows/UK101/treatments", drug="penicillin")
    assert send("GET", "/dashboard")[1]["withheld"] == ["UK101"]


def test_a_sold_cow_leaves_the_herd(send):
    assert send("POST", "/cows/UK101/sale", to="beck")[0] == 200
    assert send("GET", "/cows")[1] == {"cows": []}


def test_an_export_is_made_by_the_job(send, service):
    send("POST", "/yields", rows=[ROW])
    path = f"/exports/{send('POST', '/exports')[1]['id']}"
    assert send("GET", path)[1] == {"content": None}
    service.run_jobs()
    assert send("GET", path)[1] == {"content": "UK101,2025-04-09,28.5\n"}


def test_a_small_herd_pays_the_least_fee(send, db):
    send("POST", "/yields", rows=[ROW])
    assert office.monthly_fees(db, "2025-04") == {"high": 2500, "beck": 2500}


def test_a_farm_keeps_an_owner(db):
    with pytest.raises(ValueError):
        office.remove_member(db, "«farmers[0]|lower»", "high")
