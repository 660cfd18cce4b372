from giving.service import Giving
from giving.tax import claim
from storage import create


def test_a_donation_is_claimed_once():
    giving = Giving(db := create("giving"))
    supporter = giving.supporter("«people[2]»", "«people[2]|lower»@example.com")
    giving.donate(supporter, 2500, "2024-03-01")
    giving.donate(supporter, 1000, "2024-04-02")
    assert [line["cents"] for line in claim(db, "2024-03-31")] == [2500]
    assert [line["cents"] for line in claim(db, "2024-06-30")] == [1000]
