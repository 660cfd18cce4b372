from belfry import peals

LINE = "«tower»; 5040; 171; «author», Bo, Cy, Di, Ed, Flo"


def test_a_line_is_read():
    assert peals.parse_peal(LINE)["changes"] == 5040


def test_towers_are_listed_once():
    assert list(peals.towers([peals.parse_peal(LINE)] * 2)) == ["«tower»"]
