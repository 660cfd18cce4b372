import pytest

from clinic.returns import licence_return
from clinic.service import Clinic, ClinicError
from giving.service import Giving, GivingError
from storage import create, insert


def test_a_pen_holds_one_patient():
    clinic = Clinic(create("clinic"))
    clinic.admit("hedgehog", "Conker", "H3", "2024-10-02")
    with pytest.raises(ClinicError):
        clinic.admit("hedgehog", None, "H3", "2024-10-03")


def test_a_released_patient_leaves_the_ward_round_and_is_in_the_return():
    clinic = Clinic(db := create("clinic"))
    owl = clinic.admit("tawny owl", "Minerva", "A1", "2024-08-19")
    clinic.discharge(owl, "released", "2024-08-29")
    assert clinic.ward_round() == []
    assert licence_return(db, 2024)[0]["median_stay"] == 10


def test_a_supporter_is_found_again_by_email():
    giving = Giving(create("giving"))
    first = giving.supporter("«people[1]»", "«people[1]|lower»@example.com")
    assert giving.supporter("«people[1]»", " «people[1]|upper»@example.com") == first


def test_only_an_animal_with_a_card_can_be_sponsored():
    giving = Giving(db := create("giving"))
    supporter = giving.supporter("«people[3]»", "«people[3]|lower»@example.com")
    with pytest.raises(GivingError):
        giving.sponsor(supporter, 1, 500)
    insert(db, "patient_cards", patient_id=1, species="hedgehog", status="in_care")
    giving.sponsor(supporter, 1, 500)
    assert giving.collections("2024-11-01") == {supporter: 500}
