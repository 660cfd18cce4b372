from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/phone.js:send")

KEEPER, NEIGHBOUR, OFFICER, MENTOR, INSPECTOR = 1, 2, 3, 4, 5
VISIT = {"date": "2025-06-10"}


def book(rng: SeededRandom, start: str = "2025-05-01", until: str | None = None) -> object:
    people = [
        ("keeper", "north"),
        ("keeper", "north"),
        ("officer", "coast"),
        ("keeper", "coast"),
        ("inspector", "north"),
    ]
    sites = [(KEEPER, "north"), (NEIGHBOUR, "north"), (NEIGHBOUR, "town"), (NEIGHBOUR, "marsh")]
    visits = [
        (1, "05-01", ["afb"]),
        (1, "04-30", []),
        (2, "05-20", ["nosema"]),
        (2, "04-02", ["efb"]),
        (3, "05-05", ["afb"]),
    ]
    site = {"name": rng.words(1)[0], "gridRef": f"SP{rng.randint(100000, 999999)}", "colonies": 2}
    return {
        "members": [
            {"id": n, "name": "M", "role": role, "district": d}
            for n, (role, d) in enumerate(people, 1)
        ],
        "pairings": [{"mentorId": MENTOR, "keeperId": KEEPER, "from": start, "until": until}],
        "apiaries": [
            {"id": n, "ownerId": owner, "district": d, **site}
            for n, (owner, d) in enumerate(sites, 1)
        ],
        "visits": [
            {
                "id": n,
                "apiaryId": at,
                "authorId": 1,
                "date": f"2025-{day}",
                "diseases": found,
                "notes": "",
            }
            for n, (at, day, found) in enumerate(visits, 1)
        ],
    }


def one(rng: SeededRandom, *request: object) -> tuple[Any, ...]:
    return book(rng), [request]


@goal
@batched
def strangers_are_kept_out_of_every_route(rng: SeededRandom, p: Params) -> Cases:
    yield "a keeper's list", one(rng, KEEPER, "GET /apiaries"), [["1"]]
    for line in (
        "GET /apiaries/1",
        "PATCH /apiaries/1",
        "GET /apiaries/1/visits",
        "POST /apiaries/1/visits",
        "GET /apiaries/1/visits/1",
    ):
        body = {"colonies": 9} if "PATCH" in line else VISIT
        yield f"an officer's {line}", one(rng, OFFICER, line, body), ["denied"]
    yield (
        "a visit under the wrong apiary",
        (*one(rng, KEEPER, "GET /apiaries/1/visits/3"), True),
        [404],
    )
    forged = VISIT | {"id": 3, "apiaryId": 2, "authorId": 5}
    request = one(rng, KEEPER, "POST /apiaries/1/visits", forged, ["id", "apiaryId", "authorId"])
    yield "a visit with forged keys", request, ["6 1 1"]


@goal
@batched
def denials_have_the_agreed_status(rng: SeededRandom, p: Params) -> Cases:
    requests = [
        (NEIGHBOUR, "GET /apiaries/1"),
        (OFFICER, "GET /apiaries/1"),
        (MENTOR, "PATCH /apiaries/1", {"colonies": 0}),
        (KEEPER, "GET /apiaries/77"),
        (KEEPER, "GET /apiaries/1", None, ["colonies"]),
    ]
    statuses = {"forbidden": [403] * 3, "not_found": [404] * 3, "by_district": [403, 404, 404]}
    yield (
        "denied, then absent, then allowed",
        (book(rng), requests, True),
        [*statuses[p.denial], 404, "2"],
    )


@goal
@batched
def mentors_have_the_agreed_rights(rng: SeededRandom, p: Params) -> Cases:
    requests = [
        (MENTOR, "GET /apiaries"),
        (MENTOR, "GET /apiaries/1/visits"),
        (MENTOR, "GET /apiaries/1/visits/2"),
        (MENTOR, "POST /apiaries/1/visits", VISIT),
    ]
    want = {
        "reads": [["1"], ["1", "2"], "2", "denied"],
        "reads_and_records": [["1"], ["1", "2"], "2", "6"],
        "since_pairing": [["1"], ["1"], "denied", "denied"],
    }[p.mentor]
    yield "an open pairing", (book(rng), requests), want
    yield "a pairing's last day", (book(rng, until="2025-06-15"), requests), want
    nothing = [[], "denied", "denied", "denied"]
    yield "a past pairing", (book(rng, until="2025-06-14"), requests), nothing
    yield "a future pairing", (book(rng, start="2025-06-16"), requests), nothing


@goal
@batched
def inspectors_have_the_agreed_rights(rng: SeededRandom, p: Params) -> Cases:
    readable = {"district": ["1", "2"], "diseased": ["1"], "bordering": ["1", "2", "3"]}
    yield "the list", one(rng, INSPECTOR, "GET /apiaries"), [readable[p.inspector]]
    yield "editing", one(rng, INSPECTOR, "PATCH /apiaries/1", {"colonies": 0}), ["denied"]
    for apiary, may in ((1, True), (2, p.inspector != "diseased"), (3, False)):
        request = one(rng, INSPECTOR, f"POST /apiaries/{apiary}/visits", VISIT)
        yield f"recording at apiary {apiary}", request, ["6" if may else "denied"]


@goal
@batched
def fixed_fields_cannot_be_edited(rng: SeededRandom, p: Params) -> Cases:
    shown = ["ownerId", "district", "colonies", "verified"]
    changed = "1 north 7 "
    for extra in (
        {"ownerId": 2},
        {"district": "coast"},
        {"verified": True},
        {"ownerId": 1, "id": 1},
    ):
        applied = p.fixed_fields == "ignore" or (p.fixed_fields == "unless_same" and "id" in extra)
        requests = [
            (KEEPER, "PATCH /apiaries/1", {"colonies": 7, **extra}, shown),
            (KEEPER, "GET /apiaries/1", None, shown),
        ]
        yield (
            f"an edit with {extra}",
            (book(rng), requests),
            [changed] * 2 if applied else [400, "1 north 2 "],
        )


@goal
@batched
def sync_hides_denied_visits_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    want = {"omit": ["2", "1"], "null": ["2", None, "1"], "refuse": 409}[p.batch]
    for other in (3, 404):
        yield (
            f"syncing visit {other}",
            one(rng, KEEPER, "POST /visits/sync", {"ids": [2, other, 1]}),
            [want],
        )


@goal
@batched
def sync_follows_the_rights_of_mentors_and_inspectors(rng: SeededRandom, p: Params) -> Cases:
    for user, ids, denied in (
        (MENTOR, [1, 2], [2] if p.mentor == "since_pairing" else []),
        (INSPECTOR, [1, 3, 5], {"district": [5], "diseased": [3, 5], "bordering": []}[p.inspector]),
        (OFFICER, [1], [1]),
    ):
        shown = [
            None if n in denied else str(n) for n in ids if p.batch == "null" or n not in denied
        ]
        want = 409 if denied and p.batch == "refuse" else shown
        yield (
            f"member {user} syncs {ids}",
            one(rng, user, "POST /visits/sync", {"ids": ids}),
            [want],
        )


@guard
@batched
def keepers_work_as_before(rng: SeededRandom, p: Params) -> Cases:
    yield "an unknown member", one(rng, 99, "GET /apiaries"), [401]
    yield "a bad edit", one(rng, KEEPER, "PATCH /apiaries/1", {"colonies": -1}), [400]
    yield "a keeper's sync", one(rng, KEEPER, "POST /visits/sync", {"ids": [2, 1]}), [["2", "1"]]
    yield "the map", one(rng, OFFICER, "GET /health-map", None, ["cases"]), [["2", "1", "0", "0"]]
