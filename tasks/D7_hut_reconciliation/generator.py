from generators.checks import (
    Params,
)
from generators.primitives import SeededRandom

RULES = {
    "cut_off": ["booked", "value", "both"],
    "same_line": ["bank_id", "bank_id_and_day", "content"],
    "mistyped": ["as_none", "swap_repaired", "suspense"],
    "other_payer": ["reference", "payer", "suspense"],
    "no_reference": ["oldest", "newest", "exact"],
    "short": ["stays_open", "written_off", "foreign_only"],
    "over": ["credit", "other_dues", "suspense"],
    "recalled": ["undone", "undone_with_fee", "suspense"],
}


def _reference(number: int) -> str:
    return f"RF{98 - int(f'{number}271500') % 97:02}{number}"


def visible(rng: SeededRandom) -> dict[str, object]:
    numbers = sorted(rng.sample(range(10_000_000, 99_999_999), 6))
    return {
        "club": f"{rng.words(1)[0].title()} Alpine Club",
        "people": rng.names(4),
        "references": [_reference(number) for number in numbers],
    }


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    return {"tolerance": rng.choice([150, 200, 300, 500]), "fee": rng.choice([600, 750, 900])}
