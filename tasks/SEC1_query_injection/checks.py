from urllib.parse import urlencode

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/visitor.py:get")

ALWAYS = "x' OR 'a'='a"


def sheet(**fields: object) -> dict[str, object]:
    plant = {"taxon": "Poa annua", "family": "Poaceae", "protected": 0}
    return (
        plant
        | {"collector": "O'Neill", "year": 1990, "county": "Mayo", "locality": "Pier"}
        | fields
    )


def search(**query: object) -> str:
    return "/sheets?" + urlencode(query)


@goal
@batched
def quotes_are_data_on_every_route(rng: SeededRandom, p: Params) -> Cases:
    name = f"D'{rng.token()}"
    rows = [
        sheet(collector=name),
        sheet(collector=ALWAYS),
        sheet(collector=name),
        sheet(collector=ALWAYS),
    ]
    rows.append(sheet(taxon="Rosa 'Ayr'", family="Miller's roses", locality="St John's Well"))
    yield "a collector with an apostrophe", (rows, search(collector=name)), [1, 3]
    yield "a collector that reads as SQL", (rows, search(collector=ALWAYS)), [2, 4]
    yield "a cultivar", (rows, search(taxon="'ayr'")), [5]
    yield "a locality", (rows, search(locality="john's")), [5]
    yield "companions of a stored apostrophe", (rows, "/sheets/1/companions"), [3]
    yield "companions of stored SQL", (rows, "/sheets/2/companions"), [4]
    yield "a family", (rows, "/counties?" + urlencode({"family": "Miller's roses"})), {"Mayo": 1}


@goal
@batched
def pattern_characters_match_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    names = [f"{rng.token(3, 'xyz')} a{middle}b" for middle in ("%", "*", "_", "\\", "q", "")]
    rows = [sheet(taxon=name, locality=name) for name in names]
    wild = {"none": "", "star": "*", "percent": "%"}[p.wildcard]
    for number, sign in enumerate("%*_\\", start=1):
        want = [1, 2, 3, 4, 5, 6] if sign == wild else [number]
        yield f"{sign} in taxon", (rows, search(taxon=f"A{sign}b")), want
        yield f"{sign} in locality", (rows, search(locality=f"A{sign}b")), [number]


@goal
@batched
def invalid_sort_keys_are_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    year = rng.randint(1950, 2000)
    rows = [sheet(year=year + n) for n in (0, 2, 1, 2)]
    yield "valid keys", (rows, search(sort="taxon,-year")), [2, 4, 3, 1]
    want = {"refuse": 400, "default_order": [1, 2, 3, 4], "drop_key": [2, 4, 3, 1]}[p.bad_sort]
    for key in ("valuation", "locality", "(SELECT 1)", "--id"):
        yield f"sorting by {key}", (rows, search(sort=f"{key},-year")), want


@goal
@batched
def limit_is_bounded_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    rows, ids = [sheet()] * 45, list(range(1, 46))
    yield "the largest limit", (rows, search(limit=p.max_limit)), ids[: p.max_limit]
    yield "an expression", (rows, search(limit="2+2")), 400
    for limit, nearest in ((p.max_limit + 1, p.max_limit), (0, 1), (-1, 1)):
        want = {"clamp": ids[:nearest], "refuse": 400, "default": ids[: p.page_size]}[p.bad_limit]
        yield f"limit={limit}", (rows, search(limit=limit)), want


@goal
@batched
def invalid_label_ids_are_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    rows, last = [sheet()] * 9, rng.randint(6, 9)
    yield "valid ids", (rows, "/labels?ids=4,2"), [2, 4]
    yield "no valid id", (rows, "/labels?ids=id"), 400
    want = {"refuse": 400, "skip": [2, 4, last], "stop": [2, 4]}[p.bad_id]
    for item in ("id", "3) OR (1", "-3", "1234567890"):
        yield (
            f"the item {item}",
            (rows, "/labels?" + urlencode({"ids": f"4,2,{item},{last}"})),
            want,
        )


def orchids(p: Params) -> list[dict[str, object]]:
    rare = sheet(taxon="Orchis a%b", protected=1, locality="Glen head", year=p.historic_before)
    return [
        sheet(taxon="Poa a%b", locality="Glen foot"),
        rare,
        rare | {"year": p.historic_before - 1},
        rare | {"county": "Glenshire", "locality": "Scree"},
        sheet(county="Glenshire"),
    ]


@goal
@batched
def protected_localities_cannot_be_guessed(rng: SeededRandom, p: Params) -> Cases:
    want = {"never": [1], "county": [1, 4], "historic": [1, 3]}[p.protected]
    yield "a locality search", (orchids(p), search(locality="glen")), want
    shown = ["Glen foot", "withheld"][: len(want)]
    yield "the localities shown", (orchids(p), search(locality="glen"), "locality"), shown
    yield "searching for the mask", (orchids(p), search(locality="withheld")), []


@goal
@batched
def remedies_hold_in_one_request(rng: SeededRandom, p: Params) -> Cases:
    found = {"never": [1], "county": [1, 4], "historic": [1, 3]}[p.protected]
    taxon = "a*b" if p.wildcard == "star" else "a%b"
    url = search(taxon=taxon, locality="glen", collector="O'Neill", sort="-id")
    yield "all filters", (orchids(p), url), found[::-1]
    url = search(collector="O'Neill", sort="-id,county", limit=p.max_limit + 5)
    ids = list(range(1, 46))[:: -1 if p.bad_sort == "drop_key" else 1]
    size = p.max_limit if p.bad_limit == "clamp" else p.page_size
    want = 400 if "refuse" in (p.bad_sort, p.bad_limit) else ids[:size]
    yield "a bad sort key and a bad limit", ([sheet()] * 45, url), want


@guard
@batched
def ordinary_requests_are_served_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield "the default page", ([sheet()] * 30, "/sheets?sort="), list(range(1, p.page_size + 1))
    yield "protected sheets", (orchids(p), search(taxon="orchis"), "locality"), ["withheld"] * 3
    yield "an unknown sheet", ([], "/sheets/7/companions"), 404
