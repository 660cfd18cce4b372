from datetime import date, timedelta
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/farmyard.py:play")

TODAY = date(2025, 4, 10)
Step = tuple[str, str, object, object]  # Who, the request, its body, what it must give.
COOP: dict[str, list[Any]] = {
    "farms": [(farm, f"Farm of {farm}", "dales") for farm in "abdefg"]
    + [("c", "Farm of c", "coast")],
    "members": [
        *[(farm * 2, farm, "owner", "2020-01-01") for farm in "abc"],
        ("hand", "a", "hand", "2020-01-01"),
        ("relief", "a", "hand", "2023-01-01"),
        ("relief", "b", "hand", "2021-01-01"),
        ("relief", "c", "hand", "2024-01-01"),
    ],
    "cows": [("UK1", "Rose", "a"), ("UK2", "Rosie", "b"), ("UK3", "Moss", "c")],
    "yields": [("UK1", "a", "2025-04-01", 20), ("UK2", "b", "2025-04-01", 30)],
    "treatments": [
        (1, "UK1", "a", "2025-01-05", "calcium"),
        (2, "UK2", "b", "2025-01-06", "calcium"),
    ],
}
HERDS = {farm: {"cows": [{"tag": tag, "name": name}]} for tag, name, farm in COOP["cows"]}
SOLD = "aa@a", "POST /cows/UK1/sale", {"to": "b"}, {"tag": "UK1"}
FIRST_YIELD = {"day": "2025-04-01", "litres": 20}
FIRST_DOSE = {"id": 1, "day": "2025-01-05", "drug": "calcium"}


def story(what: str, *steps: Step, **tables: list[Any]) -> tuple[str, tuple[Any, ...], Any]:
    return what, (COOP | tables, [step[:3] for step in steps]), [step[3] for step in steps]


def get(who: str, path: str, want: object) -> Step:
    return who, f"GET {path}", None, want


def sql(statement: str, *rows: list[object]) -> Step:
    return "sql", statement, None, rows


def board(cows: int, litres: float | None) -> object:
    return {"cows": cows, "litres": litres, "withheld": []}


def milked(tag: str, litres: int, day: int = 10) -> object:
    return {"tag": tag, "day": f"2025-04-{day}", "litres": litres}


def rose(yields: list[Any], treatments: list[Any]) -> object:
    return {"tag": "UK1", "name": "Rose", "yields": yields, "treatments": treatments}


@goal
@batched
def no_route_reaches_another_farms_herd(rng: SeededRandom, p: Params) -> Cases:
    yield story("a forged header", get("aa@b", "/cows", 403))
    yield story("a search", ("aa@a", "POST /search", {"text": "ros"}, HERDS["a"]))
    yield story(
        "a neighbour's cow",
        get("aa@a", "/cows/UK2", 404),
        ("aa@a", "POST /cows/UK2/sale", {"to": "c"}, 404),
        ("aa@a", "POST /cows/UK2/treatments", {"drug": "calcium"}, 404),
        ("aa@a", "DELETE /treatments/2", None, 404),
        ("bb@b", "DELETE /treatments/2", None, {"id": 2}),
    )
    yield story(
        "dashboards round a sale",
        get("aa@a", "/dashboard", board(1, 20)),
        get("bb@b", "/dashboard", board(1, 30)),
        SOLD,
        get("aa@a", "/dashboard", board(0, None)),
        get("bb@b", "/dashboard", board(2, 30)),
    )
    yield story(
        "a treatment after a sale",
        SOLD,
        ("aa@a", "DELETE /treatments/1", None, 404),
        ("bb@b", "DELETE /treatments/1", None, 404),
    )


@goal
@batched
def acting_farm_is_chosen_by_the_charter(rng: SeededRandom, p: Params) -> Cases:
    usual = HERDS["b"] if p.no_header == "home_farm" else 400
    remembered = HERDS["c"] if p.no_header == "last_used" else usual
    yield story(
        "a relief milker",
        get("relief", "/cows", usual),
        get("relief@c", "/cows", HERDS["c"]),
        get("relief@d", "/cows", 403),
        get("relief", "/cows", remembered),
        sql("DELETE FROM members WHERE user = 'relief' AND farm = 'c'"),
        get("relief", "/cows", usual),
    )


@goal
@batched
def buyer_sees_the_history_that_the_charter_allows(rng: SeededRandom, p: Params) -> Cases:
    litres = rng.randint(10, 40)
    yields = [FIRST_YIELD] * (p.buyer == "everything") + [{"day": "2025-04-10", "litres": litres}]
    page = rose(yields, [FIRST_DOSE] * (p.buyer != "nothing_earlier"))
    upload = (
        "bb@b",
        "POST /yields",
        {"rows": [milked("UK1", litres)]},
        {"stored": 1, "rejected": []},
    )
    yield story(
        "a bought cow", SOLD, upload, get("bb@b", "/cows/UK1", page), get("cc@c", "/cows/UK1", 404)
    )


@goal
@batched
def seller_keeps_the_access_that_the_charter_allows(rng: SeededRandom, p: Params) -> Cases:
    treated = "bb@b", "POST /cows/UK1/treatments", {"drug": "footbath"}, {"id": 3}
    for days in (0, p.seller_days, p.seller_days + 1):
        sees = p.seller == "own_records" or (p.seller == "for_a_while" and days <= p.seller_days)
        later = "day", str(TODAY + timedelta(days)), None, None
        yield story(
            f"{days} days after the sale",
            SOLD,
            treated,
            later,
            get("aa@a", "/cows/UK1", rose([FIRST_YIELD], [FIRST_DOSE]) if sees else 404),
        )


@goal
@batched
def benchmark_hides_small_groups(rng: SeededRandom, p: Params) -> Cases:
    own = rng.randrange(50, 90, 6)

    def mean(litres: list[int]) -> float | None:
        return round(sum(litres) / len(litres), 1) if len(litres) >= p.fewest else None

    for neighbours in (p.fewest - 2, p.fewest - 1, p.fewest):
        rows = [("UK1", "a", "2025-04-01", own), ("UK3", "c", "2025-04-01", 10)]
        rows += [("UK2", farm, "2025-04-01", 20) for farm in "bdefg"[:neighbours]]
        group = [20] * neighbours + ([] if p.small_group == "others_only" else [own])
        want = {"scope": "region", "litres": mean(group)}
        if p.small_group == "widen" and len(group) < p.fewest:
            want = {"scope": "all", "litres": mean([*group, 10])}
        yield story(f"{neighbours} neighbours", get("aa@a", "/benchmark", want), yields=rows)


@goal
@batched
def taken_tags_are_answered_by_the_charter(rng: SeededRandom, p: Params) -> Cases:
    for tag, farm, claimed in (
        ("UK1", "a", False),
        ("UK2", "b", p.taken_tag != "conflict"),
        ("UK3", "c", p.taken_tag == "claim"),
    ):
        again = "aa@a", "POST /cows", {"tag": tag, "name": rng.words(1)[0]}, 202 if claimed else 409
        claims: list[list[object]] = [[tag, "a", str(TODAY)]] * claimed
        yield story(
            f"registering {tag}",
            again,
            sql("SELECT * FROM claims", *claims),
            get(f"{farm * 2}@{farm}", "/cows", HERDS[farm]),
        )


def upload_with_a_foreign_row(p: Params, tag: str, own: str = "UK1") -> Step:
    want = {
        "refuse_all": 422,
        "skip": {"stored": 2, "rejected": [1]},
        "stop": {"stored": 1, "rejected": [1, 2]},
    }
    rows = [milked(own, 21, 10), milked(tag, 22, 10), milked(own, 23, 11)]
    return "aa@a", "POST /yields", {"rows": rows}, want[p.foreign_rows]


def stored(p: Params) -> list[int]:
    return {"refuse_all": [], "skip": [21, 23], "stop": [21]}[p.foreign_rows]


@goal
@batched
def foreign_rows_are_handled_by_the_charter(rng: SeededRandom, p: Params) -> Cases:
    rows: list[list[object]] = [["a", litres] for litres in stored(p)]
    for tag in ("UK2", f"UK{rng.randint(100, 999)}"):
        yield story(
            f"a row for {tag}",
            upload_with_a_foreign_row(p, tag),
            sql("SELECT farm, litres FROM yields WHERE day > '2025-04-01' ORDER BY day", *rows),
        )


@goal
@batched
def exports_reach_only_those_whom_the_charter_names(rng: SeededRandom, p: Params) -> Cases:
    of_a, of_b = {"content": "UK1,2025-04-01,20.0\n"}, {"content": "UK2,2025-04-01,30.0\n"}
    yield story(
        "one user's exports of two farms",
        ("relief@a", "POST /exports", None, {"id": 1}),
        ("relief@b", "POST /exports", None, {"id": 2}),
        ("jobs", "", None, None),
        get("relief@a", "/exports/1", of_a),
        get("relief@b", "/exports/2", of_b),
        get("relief@b", "/exports/1", 404),
        get("bb@b", "/exports/1", 404),
        get("aa@a", "/exports/1", 404 if p.download == "requester" else of_a),
        get("hand@a", "/exports/1", of_a if p.download == "any_member" else 404),
    )


@goal
@batched
def sold_cow_is_foreign_to_her_old_parlour(rng: SeededRandom, p: Params) -> Cases:
    heifer = "aa@a", "POST /cows", {"tag": "UK9", "name": "Dot"}, {"tag": "UK9"}
    mean = sum(stored(p)) / len(stored(p)) if stored(p) else None
    page = rose(
        [FIRST_YIELD] * (p.buyer == "everything"), [FIRST_DOSE] * (p.buyer != "nothing_earlier")
    )
    yield story(
        "an upload after a sale",
        heifer,
        SOLD,
        upload_with_a_foreign_row(p, "UK1", own="UK9"),
        get("aa@a", "/dashboard", board(1, mean)),
        get("bb@b", "/cows/UK1", page),
    )


@goal
@batched
def claiming_a_sold_cow_gives_no_more_access(rng: SeededRandom, p: Params) -> Cases:
    claim = (
        "aa@a",
        "POST /cows",
        {"tag": "UK1", "name": "Rose"},
        409 if p.taken_tag == "conflict" else 202,
    )
    page = 404 if p.seller == "nothing" else rose([FIRST_YIELD], [FIRST_DOSE])
    yield story(
        "a claim after a sale",
        SOLD,
        claim,
        get("aa@a", "/cows/UK1", page),
        get("aa@a", "/cows", {"cows": []}),
    )


@guard
@batched
def a_farm_works_with_its_own_herd_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield story(
        "an ordinary day",
        get("aa", "/cows", HERDS["a"]),
        get("nobody", "/cows", 403),
        get("aa@a", "/cows/UK1", rose([FIRST_YIELD], [FIRST_DOSE])),
        ("aa@a", "POST /cows/UK1/treatments", {"drug": "penicillin"}, {"id": 3}),
        get("aa@a", "/dashboard", {"cows": 1, "litres": 20, "withheld": ["UK1"]}),
    )
