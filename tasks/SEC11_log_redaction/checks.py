from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/night.js:log")


def secret(p: Params, key: str, value: object) -> dict[str, object]:
    if p.secret_keys == "drop":
        return {}
    return {
        key: f"[{len(value)} chars]"
        if p.secret_keys == "length" and isinstance(value, str)
        else "[redacted]"
    }


@goal
@batched
def logging_neither_changes_nor_trips_over_its_input(rng: SeededRandom, p: Params) -> Cases:
    events = [["m", {"password": rng.token(), "deep": [{"token": "t", "lat": 54.1234}]}]]
    yield "the caller's objects", (events, True), events
    fields = {"radio": {"$loop": {"id": 3}}, "pair": {"$twice": {"id": 4}}}
    want = {"radio": {"id": 3, "self": "[circular]"}, "pair": [{"id": 4}] * 2}
    yield "a loop, and an object that appears twice", ([["m", fields]],), [["m", want]]


@goal
@batched
def secret_fields_follow_the_schedule(rng: SeededRandom, p: Params) -> Cases:
    token = rng.token(rng.randint(9, 30))
    fields = {"sends": [{"API_Token": token, "tokens": 2}], "door-PIN": 4411}
    want = (
        {"sends": [secret(p, "API_Token", token) | {"tokens": 2}]}
        | secret(p, "door-PIN", 4411)
        | secret(p, "Authorization", "Basic x")
    )
    yield (
        "nested secrets, and one in the context",
        ([["m", fields, {"Authorization": "Basic x"}]],),
        [["m", want]],
    )


@goal
@batched
def phone_numbers_follow_the_schedule(rng: SeededRandom, p: Params) -> Cases:
    last = rng.randint(101, 999)
    one, two = {
        "last_three": (f"[phone ...{last}]", "[phone ...100]"),
        "whole": ("[phone]",) * 2,
        "pseudonym": ("[phone 1]", "[phone 2]"),
    }[p.phones]
    figures = "NY 21500 07200, log 907700900123, 077009001234"
    events = [
        [f"ring 07700 900{last}.", {"team": ["07700900100"]}],
        [figures, {}, {"caller": f"+44 7700 900 {last}"}],
    ]
    yield (
        "two numbers in three spellings",
        (events,),
        [[f"ring {one}.", {"team": [two]}], [figures, {"caller": one}]],
    )


@goal
@batched
def urls_follow_the_schedule(rng: SeededRandom, p: Params) -> Cases:
    rest = {"drop_query": "/l/go", "mask_values": "/l/go?t=*&v=*", "origin_only": ""}[p.urls]
    url, shown = (
        f"https://base:pw@find.test:8443/l/go?t={rng.token()}&v=2#map",
        f"https://find.test:8443{rest}",
    )
    yield (
        "in the message and in a field",
        ([[f"sent {url} twice", {"sms": {"body": url}}]],),
        [[f"sent {shown} twice", {"sms": {"body": shown}}]],
    )


@goal
@batched
def positions_follow_the_schedule(rng: SeededRandom, p: Params) -> Cases:
    degrees = rng.randint(51, 57)
    lat, lon = {
        "two_decimals": (float(f"{degrees}.47"), -3.28),
        "truncate_one": (float(f"{degrees}.4"), -3.2),
        "remove": (None, None),
    }[p.positions]
    fields = {"track": [{"lat": degrees + 0.4671, "lon": -3.2762, "height": 812.345}]}
    yield (
        "a track",
        ([["m", fields]],),
        [["m", {"track": [{"lat": lat, "lon": lon, "height": 812.345}]}]],
    )


@goal
@batched
def errors_follow_the_schedule(rng: SeededRandom, p: Params) -> Cases:
    message = f"no {rng.words(1)[0]}"
    error = {
        "$error": {
            "message": message,
            "code": "E_SMS",
            "request": "private",
            "cause": {"$error": {"message": "timeout"}},
        }
    }
    forms: dict[str, dict[str, Any]] = {
        "name_and_message": {"message": message},
        "name_and_code": {"code": "E_SMS"},
        "with_cause": {"message": message, "cause": {"name": "TypeError", "message": "timeout"}},
    }
    want = forms[p.errors]
    yield (
        "an error with a cause",
        ([["m", {"error": error}]],),
        [["m", {"error": {"name": "TypeError", **want}}]],
    )


@goal
@batched
def text_inside_errors_is_redacted_too(rng: SeededRandom, p: Params) -> Cases:
    phone = {"last_three": "[phone ...321]", "whole": "[phone]", "pseudonym": "[phone 1]"}[p.phones]
    error = {"$error": {"message": "07700 900321 is barred", "cause": {"password": "abc"}}}
    message = {"message": f"{phone} is barred"}
    forms: dict[str, dict[str, Any]] = {
        "name_and_message": message,
        "name_and_code": {"code": None},
        "with_cause": message | {"cause": secret(p, "password", "abc")},
    }
    want = forms[p.errors]
    yield (
        "a number in an error",
        ([["to 07700900321", {"error": error}]],),
        [[f"to {phone}", {"error": {"name": "TypeError", **want}}]],
    )


@guard
@batched
def harmless_lines_are_unchanged(rng: SeededRandom, p: Params) -> Cases:
    fields = {"dogs": 2, "ready": True, "note": None, "kit": ["rope", {"metres": 50}]}
    yield (
        "plain fields",
        ([["stood down", fields, {"incident": 41}]],),
        [["stood down", fields | {"incident": 41}]],
    )
