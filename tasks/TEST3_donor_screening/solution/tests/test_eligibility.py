from datetime import date, timedelta

from screening.eligibility import reasons
from screening.records import Donation, Donor

DAY, TODAY = timedelta(days=1), date(2025, 11, 20)


def screen(day=TODAY, born=date(1980, 6, 15), levels=(160,), **history):
    return reasons(Donor("D1", born, **history), list(levels), day)


def test_upper_age():
    last = date(«1980 + age», «{"eve_of_birthday": "6, 14", "birthday": "6, 15", "end_of_year": "12, 31"}[last_day]»)
    assert (screen(last), screen(last + DAY)) == (set(), {"AGE"})


def expect_wait(kind, days):
    given = (Donation(TODAY - days * DAY, kind),)
    assert (screen(TODAY - DAY, donations=given), screen(donations=given)) == ({"INTERVAL"}, set())


def test_wait_after_whole_blood():
    expect_wait("whole", «wait»)


def test_wait_after_platelets():
    expect_wait("platelets", «{"full_wait": wait, "half_wait": wait // 2, "fortnight": 14}[after_platelets]»)


def test_yearly_limit():
    begins = «{"rolling": "TODAY - 365 * DAY", "calendar": "date(2025, 1, 1)", "from_april": "date(2025, 4, 1)"}[year]»
    later = Donation(date(2025, 6, 10)), Donation(date(2025, 8, 20))
    assert screen(donations=(Donation(begins), *later)) == {"YEARLY"}
    assert screen(donations=(Donation(begins - DAY), *later)) == set()


def test_two_haemoglobin_results():
    assert screen(levels=(«least_hb - 1», «least_hb - 1»)) == {"HAEMOGLOBIN"}
    assert screen(levels=(«least_hb - 9», «least_hb»)) == «'{"HAEMOGLOBIN"}' if second_test == "mean" else "set()"»
    assert screen(levels=(«least_hb + 9», «least_hb - 9»)) == «'{"HAEMOGLOBIN"}' if second_test == "latest" else "set()"»


def test_tattoo_at_the_end_of_october():
    cleared = date(2025, «{"last_day": "2, 28", "first_of_next": "3, 1", "spill_over": "3, 3"}[short_month]»)
    inked = (date(2024, 10, 31),)
    assert (screen(cleared - DAY, tattoos=inked), screen(cleared, tattoos=inked)) == ({"TATTOO"}, set())


def test_every_reason_is_given():
    assert screen(levels=(90,), tattoos=(TODAY - DAY,)) == {"HAEMOGLOBIN", "TATTOO"}
