from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

Exchange = tuple[dict[str, object], dict[str, object]]


batched = Batch("probes/client.js:play")


def send(line: str, body: object = None, tag: int = 0, **want: object) -> Exchange:
    method, url = line.split()
    request = {"method": method, "url": url, "body": body, "tag": f'"v{tag}"' if tag else None}
    return request | {"parts": list(want)}, want


def book(start: int, changes: dict[str, object] | None = None, /, **want: Any) -> Exchange:
    body = {
        "kiln": 1,
        "potter": "A",
        "ref": f"r{start}",
        "start": start,
        "end": start + 100,
        "peak": 900,
    }
    return send("POST /firings", body | (changes or {}), **want)


def story(what: str, *exchanges: Exchange) -> tuple[str, object, object]:
    return what, [request for request, _ in exchanges], [want for _, want in exchanges]


@goal
@batched
def firings_are_created_amended_and_listed(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randrange(1000, 9000)
    yield story(
        "plain use",
        book(t, http=201, id=1, status="booked", programme="bisque", location="/firings/1"),
        book(t + 50, http=409, code="clash"),
        book(t - 50, {"kiln": 2}, id=2, etag='"v1"'),
        book(0, {"end": 0, "peak": 1281, "ref": ""}, http=422, fields=["end", "peak", "ref"]),
        send("PATCH /firings/1", {"end": t + 120}, 1, http=200, end=t + 120, etag='"v2"'),
        send("PATCH /firings/1", {"peak": 950}, 2, etag='"v3"'),
        send("PATCH /firings/1", {"peak": 960}, 2, http=412, code="stale"),
        send("PATCH /firings/1", {"kiln": 2}, 3, http=409, code="clash"),
        send("GET /firings/1", kiln=1, peak=950, etag='"v3"'),
        send("GET /firings", ids=[2, 1]),
        send("GET /firings?kiln=2", ids=[2]),
        send("GET /firings/3", http=404),
    )


@goal
@batched
def unknown_names_are_treated_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    extra: dict[str, object] = {"zone": rng.token(), "id": 7}
    want: dict[str, Any] = {"http": 422, "fields": ["id", "zone"]}
    if p.unknown != "refuse":
        want = {"id": 1, "zone": None, "x-ignored": "id,zone" if p.unknown == "warn" else None}
    yield story("on creation", book(0, extra, **want))
    yield story("on amendment", book(0, id=1), send("PATCH /firings/1", extra, 1, **want))


@goal
@batched
def cooling_holds_the_kiln_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    t = rng.randrange(1000, 9000)
    for peak, held in [(p.hot, p.cooling != "none"), (p.hot - 1, p.cooling == "always")]:
        free = t + 100 + 90 * held
        yield story(
            f"after {peak}", book(t, {"peak": peak}), book(free - 1, http=409), book(free, http=201)
        )
        yield story(
            f"{peak} before another",
            book(t + 100),
            book(t, {"peak": peak}, http=409 if held else 201),
        )


@goal
@batched
def repeated_refs_are_answered_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    ref = rng.token()
    same: dict[str, Any] = (
        {"http": 200, "id": 1, "end": 100}
        if p.repeat == "existing"
        else {"http": 409, "code": "duplicate"}
    )
    other = {"http": 201} if p.repeat == "per_potter" else same
    yield story(
        "one ref",
        book(0, {"ref": ref}),
        book(5, {"ref": ref}, **same),
        book(900, {"ref": ref, "potter": "B"}, **other),
    )


@goal
@batched
def nulls_in_a_patch_are_read_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    name = rng.words(1)[0]
    after = {"clear": None, "ignore": name, "default": "bisque"}[p.null]
    yield story(
        "nulls",
        book(0, {"programme": name}),
        send("PATCH /firings/1", {"programme": None}, 1, http=200, programme=after),
        send("PATCH /firings/1", {"potter": None}, 2, http=200 if p.null == "ignore" else 422),
    )


@goal
@batched
def missing_if_match_is_treated_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    plain = "precondition_required" if p.precondition == "always" else None
    yield story(
        "no header",
        book(0, id=1),
        send("PATCH /firings/1", {"peak": rng.randint(600, 899), "start": 0}, code=plain),
        send("PATCH /firings/1", {"start": 10}, http=200 if p.precondition == "optional" else 428),
        send("DELETE /firings/1", tag=9, http=412),
        send("DELETE /firings/1", code=plain),
    )


@goal
@batched
def deleted_firings_are_answered_by_the_contract(rng: SeededRandom, p: Params) -> Cases:
    first, read, write = {
        "remove": (204, 404, 404),
        "gone": (204, 410, 410),
        "cancelled": (200, 200, 409),
    }[p.delete]
    status = "cancelled" if p.delete == "cancelled" else None
    yield story(
        "a deletion",
        book(0),
        book(rng.randrange(1000, 9000)),
        send("DELETE /firings/1", tag=1, http=first, status=status),
        send("GET /firings/1", http=read, status=status),
        send("PATCH /firings/1", {"peak": 800}, 1, http=write),
        send("DELETE /firings/1", tag=1, http=write),
        book(0, http=201, id=3),
        send("GET /firings", ids=[3, 2]),
    )


@goal
@batched
def firing_is_moved_up_behind_a_hot_one(rng: SeededRandom, p: Params) -> Cases:
    name, at_once = rng.words(1)[0], p.cooling == "none"
    after = {"clear": None, "ignore": name, "default": "bisque"}[p.null]
    yield story(
        "three moves",
        book(0, {"peak": p.hot}),
        book(1000, {"programme": name}),
        send("PATCH /firings/2", {"start": 150}, 1, http=200 if at_once else 409),
        send("PATCH /firings/2", {"start": 190, "programme": None}, 1 + at_once, programme=after),
        send("PATCH /firings/2", {"start": 200}, http=200 if p.precondition == "optional" else 428),
    )


@goal
@batched
def ref_is_free_again_after_a_deletion(rng: SeededRandom, p: Params) -> Cases:
    ref = rng.token()
    taken = {"conflict": 409, "existing": 200, "per_potter": 201}[p.repeat]
    again: dict[str, Any] = {
        "http": 422 if p.unknown == "refuse" else 201,
        "x-ignored": "zone" if p.unknown == "warn" else None,
    }
    yield story(
        "one ref",
        book(0, {"ref": ref}),
        book(900, {"ref": ref, "potter": "B"}, http=taken),
        send("DELETE /firings/1", tag=1),
        send("GET /firings/1", http={"remove": 404, "gone": 410, "cancelled": 200}[p.delete]),
        book(0, {"ref": ref, "zone": 1}, **again),
    )


@guard
@batched
def kilns_still_answer(rng: SeededRandom, p: Params) -> Cases:
    heat = rng.randint(900, 1200)
    yield story(
        "a kiln",
        send("PUT /kilns/2/max-temp", {"maxTemp": heat}, http=200),
        send("GET /kilns/2", maxTemp=heat, etag='"v2"'),
    )
