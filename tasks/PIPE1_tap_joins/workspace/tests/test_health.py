from pathlib import Path

from ridership import health
from ridership.extract import extract

DATA = Path(__file__).parents[1] / "data"


def test_a_vessel_without_departures_is_reported():
    sources = extract(DATA)
    sources.departures = [row for row in sources.departures if str(row["vessel"]) != "«vessel»"]
    assert "2025-06-02: nothing from the beacon of vessel «vessel»" in health.warnings(sources)


def test_two_passes_on_one_card_are_reported():
    sources = extract(DATA)
    sources.passes.append(sources.passes[0])
    assert len(list(health.clashing_passes(sources))) == 1
