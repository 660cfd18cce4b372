from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/rehearsal.py:migrate", extra_keys=True)


def card(
    hydrant: object,
    street: str = "Quay",
    day: str = "09.04.2018",
    flow: str = "900",
    defects: str = "",
    struck: int = 0,
) -> list[object]:
    return [str(hydrant), street, day, flow, defects, struck]


@goal
@batched
def plain_cards_are_converted(rng: SeededRandom, p: Params) -> Cases:
    n, cubic = rng.randint(11, 900), rng.randrange(31, 100, 3)
    cards = (
        card(f" h-{n:04} ", " Quay ", " 01.02.2011 ", f" {cubic} m3/h", " Cap , LEAK,cap,"),
        card(f"H{n}", flow="1150 l/min "),
        card(7, flow=" ", defects=" "),
    )
    yield (
        "three cards",
        cards,
        {
            "hydrant": [[7, "Quay"], [n, "Quay"]],
            "hydrants": [n, n, 7],
            "days": ["2011-02-01", "2018-04-09", "2018-04-09"],
            "flows": [cubic * 1000 // 60, 1150, None],
            "defect": [[1, "cap"], [1, "leak"]],
            "voids": [0] * 3,
            "notes": [None] * 3,
        },
    )


@goal
@batched
def the_street_comes_from_the_decided_card(rng: SeededRandom, p: Params) -> Cases:
    first, usual, last = rng.words(3)
    streets = enumerate((first, usual, f"{usual} ", last))
    cards = tuple(card("h-05", street, f"01.01.{2020 - n}") for n, street in streets)
    street = {"latest_card": last, "first_card": first, "most_often": usual}[p.street]
    yield "three streets", cards, {"hydrant": [[5, street]]}


@goal
@batched
def dates_without_a_day_are_migrated_as_decided(rng: SeededRandom, p: Params) -> Cases:
    days = {
        "first_day": ["2016-02-01", "2009-12-01"],
        "last_day": ["2016-02-29", "2009-12-31"],
        "left_over": [],
    }[p.month_only]
    cards = card(1), card(2, day="02.2016"), card(3, day=" 12.2009 ")
    yield (
        "two such dates",
        cards,
        {
            "days": ["2018-04-09", *days],
            "leftover": [] if days else [[2, "date"], [3, "date"]],
            "hydrant": [[n, "Quay"] for n in (1, 2, 3)],
        },
    )


@goal
@batched
def flow_ranges_are_migrated_as_decided(rng: SeededRandom, p: Params) -> Cases:
    low = rng.randrange(500, 1000, 50)
    flow = {"middle": low + 112, "lower": low}.get(p.flow_range)
    yield "a range", (card(1, flow=f"{low}-{low + 225}"), card(2)), {"flows": [flow, 900]}


@goal
@batched
def unknown_defects_are_migrated_as_decided(rng: SeededRandom, p: Params) -> Cases:
    text = f"{rng.words(1)[0]}, Sign,wasps"
    want = {
        "other": {
            "defect": [[1, "cap"], [2, "other"], [2, "sign"]],
            "notes": [None, None],
            "leftover": [],
        },
        "note": {"defect": [[1, "cap"], [2, "sign"]], "notes": [None, text], "leftover": []},
        "left_over": {"defect": [[1, "cap"]], "notes": [None], "leftover": [[2, "defect"]]},
    }
    yield (
        "two unknown defects",
        (card(1, defects="cap"), card(2, defects=f" {text} ")),
        want[p.odd_defect],
    )


@goal
@batched
def inspections_on_one_day_are_migrated_as_decided(rng: SeededRandom, p: Params) -> Cases:
    cards = tuple(card(4, flow=flow, defects="leak") for flow in ("1000", "60 m3/h", "", "72 m3/h"))
    kept = {"last_card": [4], "all": [1, 2, 3, 4], "lowest_flow": [2]}[p.same_day]
    yield (
        "four on a day",
        cards,
        {"cards": kept, "defect": [[n, "leak"] for n in kept], "leftover": []},
    )


@goal
@batched
def struck_out_cards_are_migrated_as_decided(rng: SeededRandom, p: Params) -> Cases:
    cards = card(1), card(1, flow="100", struck=1), card(2, struck=1)
    hydrants = [[1, "Quay"]] + [[2, "Quay"]] * (p.struck_out != "skipped")
    yield (
        "two struck out",
        cards,
        {"hydrant": hydrants, "voids": [0, 1, 1] if p.struck_out == "void" else [0]},
    )


@goal
@batched
def oddities_are_settled_in_order(rng: SeededRandom, p: Params) -> Cases:
    cards = (
        card(1, day="01.06.2015"),
        card(1, day="30.06.2015"),
        card(1, day="06.2015", flow="700-1300"),
    )
    kept = [1, 2] if p.month_only == "left_over" else [1, 2, 3]
    if p.month_only != "left_over" and p.same_day != "all":
        wins = p.same_day == "last_card" or p.flow_range == "lower"
        kept.remove((1 if p.month_only == "first_day" else 2) if wins else 3)
    yield "a month and a range beside full dates", cards, {"cards": kept}


@guard
@batched
def the_cards_are_kept_as_they_were(rng: SeededRandom, p: Params) -> Cases:
    cards = card(" H3 ", day="05.2012", flow="1-2", defects="Odd"), card(4, struck=1)
    yield "the old table", cards, {"old": cards}
