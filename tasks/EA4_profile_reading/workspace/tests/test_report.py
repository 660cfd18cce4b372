import pytest

from blades.report import build
from blades.services import Services
from blades.summary import plan, to_refly
from blades.survey import SurveyError, read_survey

SURVEY = """\
defect,site,turbine,blade,model,kind,severity,photo,lat,lon,altitude,mast,hour
d1,«site»,T2,A,LM61,erosion,4,p1,57.1011,-3.2044,480,north,486010
d2,«site»,T7,C,LM61,crack,4,p2,57.1093,-3.2101,495,north,486013
d1,«site»,T2,A,LM61,erosion,4,p3,57.1012,-3.2044,481,north,486034
""".splitlines()


class Everything:
    def ground(self, lat, lon):
        return 400

    def at(self, mast, hour):
        return 14.0 if hour % 2 else 6.0

    def many(self, keys):
        return [self.at(*key) for key in keys]

    def price(self, kind, model, site):
        return 900

    def thumbnail(self, photo):
        return f"small/{photo}"

    def add(self, row):
        pass

    def commit(self):
        pass


@pytest.fixture
def rows():
    return build(Services(*[Everything()] * 5), read_survey(SURVEY))


def test_a_defect_is_reported_once(rows):
    assert [(row["defect"], row["picture"]) for row in rows] == [("d1", "small/p1"), ("d2", "small/p2")]


def test_a_cracked_blade_comes_first(rows):
    assert [(visit.turbine, visit.rope_m) for visit in plan(rows)] == [("T7", 110), ("T2", 95)]


def test_a_windy_pass_is_flown_again(rows):
    assert to_refly(rows) == [("T7", "C")]


def test_a_fourth_blade_is_refused():
    with pytest.raises(SurveyError):
        read_survey([SURVEY[0], SURVEY[1].replace(",A,", ",D,")])
