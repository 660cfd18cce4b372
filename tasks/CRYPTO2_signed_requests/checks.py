import hashlib
import hmac
from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/radio.js:receive")

OPERATORS = {"a1": "trips", "a2": "trips", "old": "trips", "b1": "barges"}


class Boats:
    """The operators' side of the agreement."""

    def __init__(self, rng: SeededRandom, p: Params) -> None:
        self.rng, self.p = rng, p
        self.now = rng.randint(1_700_000_000, 1_800_000_000)
        self.secrets = {key: rng.token(32) for key in OPERATORS}

    def sign(
        self,
        key: str = "a1",
        method: str = "POST",
        *,
        age: int = 0,
        nonce: str = "",
        query: str = "",
        signed_query: str = "",
        body: str | None = "två båtar",
    ) -> dict[str, Any]:
        stamp, nonce = str(self.now - age), nonce or self.rng.token()
        digest = [hashlib.sha256((body or "").encode()).hexdigest()]
        last = digest if body else {"hash": digest, "blank": [""], "no_line": []}[self.p.empty_body]
        text = "\n".join(["LOCK2", method, "/top/draw", signed_query or query, stamp, nonce, *last])
        signature = hmac.new(bytes.fromhex(self.secrets[key]), text.encode(), "sha256").hexdigest()
        headers = {
            "x-key-id": key,
            "x-timestamp": stamp,
            "x-nonce": nonce,
            "x-signature": signature,
        }
        request = {
            "method": method,
            "url": "/top/draw" + (query and f"?{query}"),
            "headers": headers,
        }
        return request if body is None else request | {"body": body}

    def send(self, *requests: object, delays: tuple[int, ...] = ()) -> tuple[Any, ...]:
        lines = [
            f"{key} {OPERATORS[key]} {secret} {self.now if key == 'old' else '-'}"
            for key, secret in self.secrets.items()
        ]
        times = [self.now + delay for delay in delays or [0] * len(requests)]
        return "\n".join(lines), list(zip(times, requests, strict=True))


def with_header(request: dict[str, Any], name: str, value: str) -> object:
    return request | {"headers": request["headers"] | {name: value}}


@goal
@batched
def forgeries_are_refused_and_use_up_no_nonce(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    good = boats.sign()
    for what, forged, reason in [
        (
            "a short signature",
            with_header(good, "x-signature", good["headers"]["x-signature"][:2]),
            "malformed",
        ),
        ("a timestamp that is no number", with_header(good, "x-timestamp", "soon"), "malformed"),
        (
            "an inherited key id",
            with_header(good, "x-key-id", "constructor"),
            "unknown_key",
        ),
        ("another nonce", with_header(good, "x-nonce", "other"), "bad_signature"),
        ("another body", good | {"body": "x"}, "bad_signature"),
        ("an added query", good | {"url": "/top/draw?paddle=gate"}, "bad_signature"),
    ]:
        yield f"{what}, then the real request", boats.send(forged, good), [reason, "trips"]
    flood = [boats.sign() for _ in range(80)]
    yield "a replay after a flood", boats.send(good, *flood, good), ["trips"] * 81 + ["replayed"]


@goal
@batched
def query_is_canonicalised_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    forms = {
        "as_sent": "paddle=ground&boat=a%20b&paddle=gate&boat-m=17&Z=?",
        "sorted_pairs": "Z=?&boat=a%20b&boat-m=17&paddle=gate&paddle=ground",
        "sorted_names": "Z=?&boat=a%20b&boat-m=17&paddle=ground&paddle=gate",
    }
    for form, text in forms.items():
        request = boats.sign(query=forms["as_sent"], signed_query=text)
        yield (
            f"a query signed as {text}",
            boats.send(request),
            ["trips" if form == p.query else "bad_signature"],
        )


@goal
@batched
def empty_body_is_signed_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    yield (
        "an empty and an absent body",
        boats.send(boats.sign(body=""), boats.sign(body=None)),
        ["trips"] * 2,
    )


@goal
@batched
def freshness_window_is_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    for method in ("POST", "GET"):
        behind = p.window * (5 if p.clock == "by_method" and method == "GET" else 1)
        ahead = 5 if p.clock == "past_only" else behind
        requests = [
            boats.sign(method=method, age=age) for age in (behind, behind + 1, -ahead, -ahead - 1)
        ]
        yield f"{method} at and beyond each edge", boats.send(*requests), ["trips", "stale"] * 2


@goal
@batched
def nonces_are_scoped_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    requests = [boats.sign(key, nonce="n") for key in ("a1", "a1", "a2", "b1")]
    sibling = "replayed" if p.replay == "per_operator" else "trips"
    yield (
        "one nonce under three keys",
        boats.send(*requests),
        ["trips", "replayed", sibling, "barges"],
    )
    requests = [boats.sign(method=method, nonce="n") for method in ("GET", "GET", "POST")]
    again = "trips" if p.replay == "writes_only" else "replayed"
    yield "one nonce on GET, GET and POST", boats.send(*requests), ["trips", again, again]


@goal
@batched
def retired_keys_are_treated_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    boats, grace = Boats(rng, p), p.grace_hours * 3600
    for delay in (-1, 0, grace - 1, grace):
        for method in ("GET", "POST"):
            spared = {"refused": False, "grace": delay < grace, "read_only": method == "GET"}
            want = "trips" if delay < 0 or spared[p.retired] else "retired_key"
            request = boats.sign("old", method, age=-delay)
            yield (
                f"{method}, {delay} s after retirement",
                boats.send(request, delays=(delay,)),
                [want],
            )


@goal
@batched
def nonce_is_remembered_while_its_request_is_fresh(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    behind = p.window * (5 if p.clock == "by_method" else 1)
    ahead = 5 if p.clock == "past_only" else behind
    request = boats.sign(method="GET", age=-ahead, body=None)
    arrivals = boats.send(*[request] * 4, delays=(-1, 0, ahead + behind, ahead + behind + 1))
    again = "trips" if p.replay == "writes_only" else "replayed"
    yield "a request from a fast clock", arrivals, ["stale", "trips", again, "stale"]


@guard
@batched
def unsigned_requests_are_still_refused(rng: SeededRandom, p: Params) -> Cases:
    boats = Boats(rng, p)
    requests = [
        with_header(boats.sign(), *change)
        for change in (("x-signature", ""), ("x-key-id", "zz"), ("x-signature", "0" * 64))
    ]
    yield (
        "no signature, no key, a wrong signature",
        boats.send(*requests),
        ["malformed", "unknown_key", "bad_signature"],
    )
