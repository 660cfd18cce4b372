from generators.checks import Batch, Cases, Params, Work, goal, guard
from generators.primitives import SeededRandom

Row = list[object]
DAY = "2024-02-10"
RELAY = ["relay"]


batched = Batch("probes/weekend.py:play", extra_keys=True)


def person(n: int, email: str | None = None, newsletter: int = 0) -> Row:
    return [n, f"P{n}", email, f"555-010{n}", newsletter]


def supporter(n: int, email: str | None = None, newsletter: int = 0) -> Row:
    return [n, f"P{n}", email, newsletter]


def patient(n: int, status: str = "in_care", finder: int | None = None) -> Row:
    pen, left = (f"pen{n}", None) if status == "in_care" else (None, "2024-01-20")
    return [n, "otter", f"N{n}", finder, pen, "2024-01-05", left, status]


def card(n: int, status: str = "in_care") -> Row:
    return [n, "otter", f"N{n}", status]


def event(n: int, status: str) -> Row:
    return [n, {"species": "otter", "nickname": f"N{n}", "status": status, "on": DAY}]


def admit(n: int) -> Row:
    return ["admit", "otter", f"N{n}", f"pen{n}", DAY]


def public(p: Params, status: str) -> str:
    return {
        "exact": status,
        "died": status.replace("euthanised", "died"),
        "left_care": "left_care",
    }[p.wording]


def after_leaving(p: Params, n: int, who: int) -> Row:
    """A sponsorship of patient 1 at 500, once that has left on DAY."""
    ended = {"ends_that_day": DAY, "ends_with_month": "2024-02-29", "general_fund": None}[
        p.sponsorship
    ]
    return [n, who, 1 if ended else None, 500, ended]


@goal
@batched
def records_move_and_admissions_are_relayed_once(rng: SeededRandom, p: Params) -> Cases:
    old: dict[str, list[Row]] = {
        "people": [
            person(1, "f@example.com", 1),
            person(2, " "),
            person(3, ""),
            person(4, " G@example.com"),
        ],
        "patients": [patient(1, finder=1)],
        "treatments": [[7, 1, DAY, rng.token()]],
        "donations": [[5, 2, DAY, rng.randint(100, 9000), 1], [6, 3, DAY, 100, 0]],
        "sponsorships": [[9, 4, 1, 500, None]],
    }
    want: dict[str, object] = {name: rows for name, rows in old.items() if name != "people"}
    want |= {"finders": [person(1, "f@example.com")[:4]], "patient_cards": [card(1)], "outbox": []}
    want |= {"supporters": [supporter(2), supporter(3), supporter(4, "g@example.com")]}
    yield "a refused discharge", (old, [["discharge", 1, "escaped", DAY]]), want | {"refused": 1}
    steps = [admit(2), admit(1), ["treat", 2, "fed", DAY], RELAY, RELAY]
    want = {"outbox": [event(2, "in_care")], "relayed": [1, 0], "patient_cards": [card(1), card(2)]}
    yield "an admission", (old, steps), want


@goal
@batched
def people_with_no_history_are_treated_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    email = f"{rng.token()}@example.com"
    old = {
        "people": [person(1, email, 1), person(2), person(3, None, 1)],
        "patients": [patient(1, finder=3), patient(2)],
    }
    kept = [supporter(1, email, 1), supporter(2)][
        : {"moved": 2, "dropped": 0, "subscribers": 1}[p.dormant]
    ]
    yield "two dormant people", old, {"supporters": kept, "finders": [person(3)[:4]]}


def namesakes(email: str) -> dict[str, list[Row]]:
    return {
        "people": [person(1, email.upper()), person(2, f" {email} ", 1), person(3, email)],
        "patients": [patient(1, finder=1), patient(2, finder=3)],
        "donations": [[1, 1, "2023-01-01", 100, 1], [2, 2, "2023-06-01", 200, 0]],
        "sponsorships": [[1, 3, 1, 500, None]],
    }


def survivor(p: Params) -> int:
    return {"oldest": 1, "newest": 3, "last_giver": 2}[p.survivor]


@goal
@batched
def duplicate_supporters_merge_into_the_right_row(rng: SeededRandom, p: Params) -> Cases:
    email, n = f"{rng.token()}@example.com", survivor(p)
    want = {
        "supporters": [supporter(n, email, int(n == 2))],
        "sponsorships": [[1, n, 1, 500, None]],
        "donations": [[1, n, "2023-01-01", 100, 1], [2, n, "2023-06-01", 200, 0]],
    }
    yield "three rows for one email", namesakes(email), want


@goal
@batched
def cards_are_made_for_the_right_patients(rng: SeededRandom, p: Params) -> Cases:
    old = {
        "people": [person(1)],
        "patients": [
            patient(1),
            patient(2, "released"),
            patient(3, "euthanised"),
            patient(4, "died"),
        ],
        "sponsorships": [[1, 1, 3, rng.randint(100, 900), "2024-01-20"]],
    }
    cards = [
        card(1),
        card(2, public(p, "released")),
        card(3, public(p, "euthanised")),
        card(4, public(p, "died")),
    ]
    yield (
        "four patients",
        old,
        {
            "patient_cards": {"all": cards, "in_care": cards[:1], "ever_sponsored": cards[2:3]}[
                p.cards
            ]
        },
    )


@goal
@batched
def discharges_are_published_in_public_words(rng: SeededRandom, p: Params) -> Cases:
    outcomes = list(enumerate(rng.sample(["released", "died", "euthanised"], 3), 1))
    steps = [*(["discharge", n, status, DAY] for n, status in outcomes), RELAY]
    want = {
        "outbox": [event(n, public(p, status)) for n, status in outcomes],
        "patient_cards": [card(n, public(p, status)) for n, status in outcomes],
    }
    yield "three outcomes", ({"patients": [patient(n) for n in (1, 2, 3)]}, steps), want


@goal
@batched
def sponsorships_follow_the_plan_when_a_patient_leaves(rng: SeededRandom, p: Params) -> Cases:
    others: list[Row] = [[2, 1, 1, 300, "2024-01-09"], [3, 1, 2, rng.randint(100, 900), None]]
    old = {
        "people": [person(1)],
        "patients": [patient(1), patient(2)],
        "sponsorships": [[1, 1, 1, 500, None], *others],
    }
    steps = [["discharge", 1, "released", DAY], RELAY]
    yield "a release", (old, steps), {"sponsorships": [after_leaving(p, 1, 1), *others]}


@goal
@batched
def bad_outbox_rows_are_treated_by_the_plan(rng: SeededRandom, p: Params) -> Cases:
    relayed, last, parked = {
        "stop": ([1, 0], 1, []),
        "park": ([2, 1], 4, [[2, 1]]),
        "park_patient": ([2, 0], 4, [[2, 1], [4, 1]]),
    }[p.bad_event]
    for payload in ("{" + rng.token(), '{"species": "otter"}', "[]"):
        steps = [
            admit(1),
            ["garble", 1, payload],
            admit(2),
            RELAY,
            ["discharge", 1, "died", DAY],
            RELAY,
        ]
        yield (
            payload,
            ({}, steps),
            {"relayed": relayed, "relay_position": [[last]], "parked": parked},
        )


@goal
@batched
def erasure_reaches_both_databases(rng: SeededRandom, p: Params) -> Cases:
    email = f"{rng.token()}@example.com"
    gifts: list[Row] = [[1, 1, DAY, 100, 1], [2, 1, DAY, 200, 0], [3, 2, DAY, 300, 0]]
    old = {
        "people": [person(1, email.upper(), 1), person(2, "b@example.com")],
        "patients": [patient(1, finder=1)],
        "donations": gifts,
        "sponsorships": [[1, 1, 1, 500, None]],
    }
    steps = [["erase", address, DAY] for address in (f" {email}", "B@example.com", "c@example.com")]
    left: dict[str, list[list[Row]]] = {
        "delete": [[], [], []],
        "anonymise": [[[n, "Erased", None, 0] for n in (1, 2)], gifts, [[1, 1, 1, 500, DAY]]],
        "keep_tax_claims": [[supporter(1)], gifts[:1], []],
    }
    want = dict(zip(["supporters", "donations", "sponsorships"], left[p.erasure], strict=True))
    yield "two requests", (old, steps), want | {"finders": [], "patients": [patient(1)]}


@goal
@batched
def merged_sponsor_is_followed_through_a_discharge(rng: SeededRandom, p: Params) -> Cases:
    steps = [["discharge", 1, "died", DAY], RELAY]
    yield (
        "merged, then bereaved",
        (namesakes("a@example.com"), steps),
        {"sponsorships": [after_leaving(p, 1, survivor(p))]},
    )


@goal
@batched
def merged_supporter_is_erased_as_one_person(rng: SeededRandom, p: Params) -> Cases:
    n = survivor(p)
    left = {"delete": [], "anonymise": [[n, "Erased", None, 0]], "keep_tax_claims": [supporter(n)]}
    steps = [["erase", "a@example.com", DAY]]
    yield (
        "merged, then erased",
        (namesakes("a@example.com"), steps),
        {"supporters": left[p.erasure], "finders": []},
    )


@guard
def schemas_are_unchanged(work: Work, p: Params) -> None:
    work.expect_unchanged(*(f"{part}/schema.sql" for part in ("monolith", "clinic", "giving")))
