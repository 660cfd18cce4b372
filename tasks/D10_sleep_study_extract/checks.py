import hmac
from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, Raised, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/committee.py:review", extra_keys=True)

KEYS = ["age", "ahi", "area", "diagnosis", "note", "person", "sex", "when"]


class Clinic:
    """Each visit's AHI is its place in the order of adding, from 0, by which the checks know it."""

    def __init__(self, rng: SeededRandom) -> None:
        self.secret, self.base = rng.token(16), rng.randint(1000, 9000)
        self.patients: list[dict[str, object]] = []
        self.visits: list[dict[str, object]] = []
        self.populations = {"QT4": 90000}

    def patient(self, *days: str, **fields: str) -> str:
        self.number = f"P{self.base + len(self.patients)}"
        plain = {
            "given": "Ann",
            "family": "Lowe",
            "born": "1977-01-01",
            "sex": "F",
            "postcode": "QT4 1AB",
        }
        self.patients.append({"number": self.number, **plain, **fields})
        for day in days:
            self.visit(day)
        return self.number

    def visit(self, day: str = "2024-03-10", diagnosis: str = "G47.33", note: str = "") -> None:
        self.visits.append(
            {
                "number": self.number,
                "day": day,
                "diagnosis": diagnosis,
                "ahi": len(self.visits),
                "note": note,
            }
        )

    def digest(self, *parts: str) -> str:
        return hmac.new(self.secret.encode(), "\n".join(parts).encode(), "sha256").hexdigest()

    def when(self, p: Params, number: str, *days: str) -> list[str]:
        shift = timedelta(int(self.digest("days", number), 16) % 180 + 1)
        dates = [date.fromisoformat(day) for day in days]
        forms = [
            {
                "shifted": str(d - shift),
                "month": str(d)[:7],
                "day_count": str((d - min(dates)).days),
            }
            for d in dates
        ]
        return [form[p.dates] for form in forms]

    def case(
        self, min_group: int = 1, **want: object
    ) -> tuple[str, tuple[Any, ...], dict[str, object]]:
        arguments = self.patients, self.visits, self.populations, min_group, self.secret
        return "the extract", arguments, {"keys": KEYS, "sorted": True, **want}


DAY = "2024-03-10"


def age(p: Params, years: int) -> str:
    if years >= p.top_age:
        return f"{p.top_age}+"
    width = {"top_coded": 1, "five_years": 5, "ten_years": 10}[p.ages]
    low = years - years % width
    return str(years) if width == 1 else f"{low}-{low + width - 1}"


@goal
@batched
def chains_of_merges_make_one_person(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    number = c.patient("2024-09-01", sex="M")
    for day in ("2024-02-01", "2025-01-01", "2024-05-01"):
        number = c.patient(day, merged_into=number)
    yield c.case(people=1, sex=["M"] * 4, as_listed=[1, 3, 0, 2])


@goal
@batched
def pseudonyms_have_the_agreed_scope(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    numbers = [c.patient(DAY) for _ in range(4)]
    c.patient(DAY, merged_into=numbers[0])
    scope = {"study": "naps", "sponsor": "trust", "study_and_year": "naps:2025"}[p.linkage]
    yield c.case(
        person=[c.digest("token", scope, number)[:16] for number in (*numbers, numbers[0])]
    )


@goal
@batched
def dates_are_blurred_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c, want = Clinic(rng), []
    for days in (
        ("2024-11-30", "2024-01-01"),
        (str(rng.day("2024-02-01", "2025-11-30")), "2025-12-31"),
    ):
        want += c.when(p, c.patient(*days, "2023-12-31"), *days)
    yield c.case(when=want)


@goal
@batched
def ages_are_blurred_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    c.patient(DAY, "2025-12-01", born="1974-03-11")
    for years in (25, p.top_age - 1, p.top_age):
        c.patient(DAY, born=f"{2024 - years}-03-10")
    yield c.case(age=[age(p, years) for years in (49, 49, 25, p.top_age - 1, p.top_age)])


@goal
@batched
def areas_are_blurred_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    c.populations = {"QT14": p.population, "W1C": p.population - 1}
    for postcode in ("qt142ab", "W1C 9ZZ", "QX7 1AA"):
        c.patient(DAY, postcode=postcode)
    areas = {
        "district": ["QT14", "W1C", "QX7"],
        "letters": ["QT", "W", "QX"],
        "by_population": ["QT14", "W", "QX"],
    }
    yield c.case(area=areas[p.areas])


@goal
@batched
def small_groups_are_protected_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    for sex, days in [("F", [DAY])] * 3 + [("M", [DAY, DAY]), ("M", [DAY])]:
        c.patient(
            *days, sex=sex, born="1920-01-01", postcode="QT1AB"
        )  # Alike under every other rule.
    extra = {"dropped": 0}.get(p.small_groups, 3)
    old = f"{p.top_age}+"
    ages = [old] * 3 + ["*" if p.small_groups == "area_and_age_hidden" else old] * extra
    yield c.case(3, area=["QT"] * 3 + ["*"] * extra, age=ages, people=5 if extra else 3)


@goal
@batched
def withdrawals_are_honoured_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    c.patient(DAY)
    c.patient("2024-05-31", "2024-06-01", withdrew="2024-06-01")
    number = c.patient("2024-08-01", "2024-10-01", withdrew="2025-05-05")
    c.patient(merged_into=number, withdrew="2024-09-01")
    kept = {"all_out": [0], "earlier_visits": [0, 1, 3], "earlier_studies": [0, 3]}[p.withdrawal]
    yield c.case(ahi=kept, people=len(kept))


@goal
@batched
def notes_are_released_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    old = c.patient(family="Marsh", merged_into=f"P{c.base + 1}")
    c.patient()
    for note in ("Annual review, slower pulse", f"ANN (was marsh, {old}) sleeps well", ""):
        c.visit(note=note)
    clean, masked = (
        "Annual review, slower pulse",
        "[removed] (was [removed], [removed]) sleeps well",
    )
    notes: dict[str, list[str | None]] = {
        "never": [None, None],
        "masked": [clean, masked],
        "only_clean": [clean, None],
    }
    yield c.case(note=[*notes[p.notes], None])


@goal
@batched
def psychiatric_diagnoses_are_protected_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    c.patient(DAY)
    c.patient()
    c.visit(diagnosis="F51.04")
    second = {"category": ["F51"], "hidden": ["withheld"], "visit_dropped": []}[p.psychiatric]
    yield c.case(diagnosis=["G47.33", *second], people=1 + len(second))


@goal
@batched
def the_first_visit_is_the_first_that_is_released(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    number = c.patient(born="1974-06-01")
    c.visit(DAY, "F32.1")
    c.visit("2024-08-20")
    days = ["2024-08-20"] if p.psychiatric == "visit_dropped" else [DAY, "2024-08-20"]
    yield c.case(when=c.when(p, number, *days), age=[age(p, 51 - len(days))] * len(days))


@goal
@batched
def groups_are_counted_after_withdrawals_and_blurring(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    for _ in range(2):
        c.patient(DAY, sex="M")
    c.patient(DAY, born="1977-01-01")
    c.patient(DAY, born="1978-01-01", withdrew="2024-04-01")
    for born in ("1983-01-01", "1983-02-02", "1984-01-01"):
        c.patient(DAY, born=born, postcode="QR1AB")
    pair = p.withdrawal == "earlier_visits"
    exact = p.ages == "top_coded"
    safe = [True, True, *[pair and not exact] * (1 + pair), True, True, not exact]
    area = "QT" if p.areas == "letters" else "QT4"
    areas = [area] * (3 + pair) + ["QR"] * 3
    shown = [name if ok else "*" for name, ok in zip(areas, safe, strict=True)]
    yield c.case(2, area=[name for name in shown if name != "*" or p.small_groups != "dropped"])


@guard
@batched
def the_period_and_bad_sources_are_handled_as_before(rng: SeededRandom, p: Params) -> Cases:
    c = Clinic(rng)
    c.patient("2023-12-31", "2024-01-01", "2025-12-31", "2026-01-01")
    yield "the period", c.case()[1], {"ahi": [1, 2]}
    c = Clinic(rng)
    c.patient(DAY, merged_into=c.patient(DAY, merged_into=f"P{c.base + 1}"))
    yield "a circle of merges", c.case()[1], Raised("SourceError")
