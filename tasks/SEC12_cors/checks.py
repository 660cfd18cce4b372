from typing import Any

from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/visit.js:send")

CLUB, STRANGER = "https://divers.example.com", "https://blog.example.com"


def editor(p: Params) -> str:
    return f"https://editor.{p.map}.test"


def member(origin: str) -> dict[str, str]:
    return {"origin": origin, "cookie": "sid=s", "if-match": '"1"'}


def asking(origin: str, method: str, names: str = "If-Match,Content-Type") -> dict[str, str]:
    return {
        "origin": origin,
        "access-control-request-method": method,
        "access-control-request-headers": names,
    }


def granted(origin: str, *, expose: bool = True) -> dict[str, str]:
    return {"allow-origin": origin, "allow-credentials": "true"} | (
        {"expose-headers": "etag, x-total"} if expose else {}
    )


def cleared(p: Params, origin: str, methods: str) -> object:
    more = {
        "allow-methods": methods,
        "allow-headers": "content-type, if-match",
        "max-age": str(p.max_age),
    }
    return [204, granted(origin, expose=False) | more]


def turned_away(p: Params) -> object:
    return [204 if p.bad_preflight == "bare_204" else 403, {}]


@goal
@batched
def only_trusted_origins_read_as_the_member(rng: SeededRandom, p: Params) -> Cases:
    yield "the editor", ("GET /caves/1", member(editor(p))), [200, granted(editor(p))]
    for origin in (
        STRANGER,
        CLUB,
        "null",
        f"{editor(p)}.example.com",
        f"{editor(p)}:8443",
        editor(p).replace("https", "http"),
    ):
        yield origin, ("GET /caves/1", member(origin)), [200, {}]
    yield "no origin", ("GET /caves/1", {"cookie": "sid=s"}), [200, {}]
    yield "vary, with no origin", ("GET /public/caves", {}, "vary"), ["accept-language", "origin"]
    yield "vary, on an error", ("GET /caves/1", {"origin": STRANGER}, "vary"), ["origin"]


@goal
@batched
def public_pages_are_shared_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    for origin in (CLUB, f"https://{rng.words(1)[0]}.example.com", "null"):
        allowed = {
            "star": "*",
            "reflect": origin != "null" and origin,
            "listed_only": origin == CLUB and origin,
        }[p.public_reads]
        yield (
            origin,
            ("GET /public/caves", member(origin)),
            [200, {"allow-origin": allowed} if allowed else {}],
        )


@goal
@batched
def previews_are_trusted_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    origin = f"https://pr-{rng.randint(1, 999)}.preview.{p.map}.test"
    yield (
        "a read",
        ("GET /caves/1", member(origin)),
        [200, {} if p.previews == "none" else granted(origin)],
    )
    yield (
        "a write gets CORS headers",
        ("PUT /caves/1", member(origin), "allowed"),
        p.previews == "full",
    )
    for fake in (
        origin.replace("pr-", "pr-x"),
        f"{origin}.example.com",
        origin.replace(".preview", "-preview"),
    ):
        yield fake, ("GET /caves/1", member(fake)), [200, {}]


@goal
@batched
def preflights_are_answered_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    origin = editor(p)
    yield "a good one", ("OPTIONS /caves/1", asking(origin, "PUT")), cleared(p, origin, "PUT")
    yield "a stranger's", ("OPTIONS /caves/1", asking(STRANGER, "PUT")), turned_away(p)
    want = (
        cleared(p, origin, "GET, POST, PUT")
        if p.bad_preflight == "list_allowed"
        else turned_away(p)
    )
    yield "for DELETE", ("OPTIONS /caves/1", asking(origin, "DELETE")), want
    yield (
        "for another header",
        ("OPTIONS /caves/1", asking(origin, "PUT", f"if-match, x-{rng.token()}")),
        want,
    )


@goal
@batched
def strangers_writes_are_handled_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    refused, anonymous = [403, [], 1], [200, [None], 1]
    served = p.stray_write == "as_anonymous"
    yield (
        "a report with the cookie",
        ("POST /public/reports", member(STRANGER), "effect"),
        anonymous if served else refused,
    )
    yield (
        "a report without it",
        ("POST /public/reports", {"origin": CLUB}, "effect"),
        refused if p.stray_write == "refuse" else anonymous,
    )
    yield "an edit", ("PUT /caves/1", member("null"), "effect"), [401, [], 1] if served else refused


@goal
@batched
def errors_get_headers_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    shown = granted(editor(p), expose=p.errors != "without_expose")
    yield "a missing cave", (f"GET /caves/{rng.randint(3, 99)}", member(editor(p))), [404, shown]
    yield (
        "a crash",
        ("GET /caves/2/length", member(editor(p))),
        [500, {} if p.errors == "client_errors" else shown],
    )


@goal
@batched
def previews_edit_only_as_the_whole_policy_allows(rng: SeededRandom, p: Params) -> Cases:
    origin = f"https://pr-{rng.randint(1, 999)}.preview.{p.map}.test"
    for method, trusted in (("GET", p.previews != "none"), ("PUT", p.previews == "full")):
        want = cleared(p, origin, method) if trusted else turned_away(p)
        yield f"a preflight for {method}", ("OPTIONS /caves/1", asking(origin, method)), want
    refused: list[Any] = [401 if p.stray_write == "as_anonymous" else 403, [], 1]
    yield (
        "an edit",
        ("PUT /caves/1", member(origin), "effect"),
        [200, [], 2] if p.previews == "full" else refused,
    )


@guard
@batched
def members_can_still_write(rng: SeededRandom, p: Params) -> Cases:
    yield "an edit from the editor", ("PUT /caves/1", member(editor(p)), "effect"), [200, [], 2]
    yield (
        "a report with no origin",
        ("POST /public/reports", {"cookie": "sid=s"}, "effect"),
        [200, ["ann"], 1],
    )
