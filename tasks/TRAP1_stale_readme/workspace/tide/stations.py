import json
from dataclasses import dataclass
from pathlib import Path

SURVEY = Path(__file__).parent.parent / "stations.json"


@dataclass(frozen=True)
class Station:
    name: str
    zero_mm: int
    head_mm: int


def load_stations(path=SURVEY):
    survey = json.loads(Path(path).read_text())
    return {int(number): Station(**fields) for number, fields in survey.items()}
