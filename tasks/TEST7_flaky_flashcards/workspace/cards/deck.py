import json
from dataclasses import asdict, dataclass
from datetime import date


@dataclass(frozen=True)
class Card:
    front: str
    back: str
    due: date
    interval: int = 1  # Days.
    lapses: int = 0


def loads(text):
    return [Card(**{**row, "due": date.fromisoformat(row["due"])}) for row in json.loads(text)]


def dumps(cards):
    return json.dumps([asdict(card) for card in cards], default=str, indent=1, ensure_ascii=False)


def matches(card, answer):
    """A card's back may list several right answers, between slashes."""
    return answer.strip().casefold() in [one.strip().casefold() for one in card.back.split("/")]
