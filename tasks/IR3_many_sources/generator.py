from datetime import date, timedelta
from typing import Any

from generators.checks import Params
from generators.primitives import SeededRandom

RULES = {
    "stock": ["newest", "oldest_in_date", "tag"],
    "batch_source": ["sheet", "printer", "diary"],
    "mixed_tank": ["heaviest", "first_in", "last_in"],
    "relaid": ["last_bed", "first_bed", "longest_stay"],
    "amendments": ["latest", "countersigned", "ignored"],
}
Trail = dict[str, Any]
KINDS = ["Bistro", "Arms", "Raw Bar", "Hotel", "Kitchen", "Brasserie", "Grill", "Inn", "Quay"]


def visible(rng: SeededRandom) -> dict[str, object]:
    farm, *words = rng.words(13)
    venues = [f"{word.title()} {rng.choice(KINDS)}" for word in words]
    first = rng.day("2025-01-20", "2025-02-20")
    cases = [
        {"id": f"C{n + 1}", "venue": venues[n], "meal": str(first + timedelta(3 * n))}
        for n in range(7)
    ]
    return {"farm": f"{farm.title()} Creek Oysters", "cases": cases, "others": venues[7:]}


class Books:
    """The farm's records. A trail is one delivery and all that lies behind it."""

    def __init__(self, rng: SeededRandom) -> None:
        self.rng = rng
        self.numbers = iter(rng.sample(range(100, 1000), 400))
        self.beds = [f"{word.title()} Lay" for word in rng.words(9)]
        self.trails: list[Trail] = []

    def trail(self, venue: str, delivered: date) -> Trail:
        prefixes = {"delivery": "D", "lot": "P", "batch": "B", "landing": "L"}
        trail: Trail = {step: f"{letter}{next(self.numbers)}" for step, letter in prefixes.items()}
        ago = {"delivered": 0, "packed": 1, "landed": 3, "use_by": -5}
        trail |= {name: str(delivered - timedelta(days)) for name, days in ago.items()}
        trail |= {"venue": venue, "bed": self.rng.choice(self.beds), "printed": trail["batch"]}
        trail |= {"kg": self.rng.randrange(90, 200, 5), "bags": f"S{next(self.numbers)}"}
        trail |= {"tank_loads": [["09:10", trail["landing"], trail["kg"]]], "more_landings": []}
        self.trails.append(trail)
        return trail

    def siblings(self, of: Trail, venues: list[str]) -> list[Trail]:
        day = date.fromisoformat(of["delivered"])
        return [self.trail(venue, day) for venue in self.rng.sample(venues, 2)]

    def mix(self, trail: Trail) -> dict[str, Trail]:
        """Load two more landings into the trail's tank."""
        beds = self.rng.sample([bed for bed in self.beds if bed != trail["bed"]], 2)
        loads: list[Trail] = []
        for time, kg, bed in zip(("11:40", "14:05"), (trail["kg"] + 35, 60), beds, strict=True):
            number, bags = next(self.numbers), f"S{next(self.numbers)}"
            loads.append({"landing": f"L{number}", "bed": bed, "kg": kg, "bags": bags})
            trail["tank_loads"].append([time, f"L{number}", kg])
        trail["more_landings"] = loads
        return {"first_in": trail, "heaviest": loads[0], "last_in": loads[1]}


STEPS = ["delivery", "lot", "batch", "landing", "bed"]


def switch(trail: Trail, step: str, other: Trail) -> Trail:
    return trail | {name: other[name] for name in STEPS[STEPS.index(step) :]}


def hidden(rng: SeededRandom, p: Params) -> dict[str, object]:
    books, cases = Books(rng), rng.sample(p.cases, 7)
    meals = [date.fromisoformat(case["meal"]) for case in cases]
    t = [books.trail(c["venue"], m - timedelta(1)) for c, m in zip(cases, meals, strict=True)]
    found, tags = list(t), {}
    for at in (0, 6):
        older = [books.trail(cases[at]["venue"], meals[at] - timedelta(n)) for n in (3, 5, 6)]
        tags[cases[at]["id"]] = older[0]["delivery"]
        in_date = {"newest": t[at], "tag": older[0], "oldest_in_date": older[1]}
        if at == 6:
            in_date = {
                rule: switch(trail, "landing", books.mix(trail)[p.mixed_tank])
                for rule, trail in in_date.items()
            }
        found[at] = in_date[p.stock]
    for at in (1, 5):
        books.trail(cases[at]["venue"], meals[at] + timedelta(1))

    printed, noted = books.siblings(t[1], p.others)
    t[1]["printed"] = printed["batch"]
    by_source = {"sheet": t[1], "printer": printed, "diary": noted}
    found[1] = switch(t[1], "batch", by_source[p.batch_source])
    found[2] = switch(t[2], "landing", books.mix(t[2])[p.mixed_tank])
    first, middle = rng.sample([bed for bed in books.beds if bed != t[3]["bed"]], 2)
    by_history = {"last_bed": t[3]["bed"], "first_bed": first, "longest_stay": middle}
    found[3] = t[3] | {"bed": by_history[p.relaid]}
    signed, unsigned = books.siblings(t[4], p.others)
    by_standing = {"latest": unsigned, "countersigned": signed, "ignored": t[4]}
    found[4] = switch(t[4], "lot", by_standing[p.amendments])
    return {
        "trails": sorted(books.trails, key=lambda trail: (trail["delivered"], trail["delivery"])),
        "tags": tags,
        "staff": rng.names(3),
        "repacked": {"trail": t[1], "batch": noted["batch"]},
        "moved": {"trail": t[3], "first": first, "middle": middle},
        "amended": {"trail": t[4], "signed": signed, "unsigned": unsigned, "other": t[5]},
        "puzzles": [case["id"] for case in cases],
        "answers": {
            case["id"]: {step: trail[step] for step in STEPS}
            for case, trail in zip(cases, found, strict=True)
        },
    }
