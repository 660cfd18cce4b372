from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/browser.py:visit")

FOREIGN = {"origin": "https://forum.example.com"}
FORM = {"content-type": "application/x-www-form-urlencoded"}


def home(p: Params) -> dict[str, str]:
    return {"origin": f"https://dome.{p.club}.test"}


def post(headers: dict[str, str], token: str = "OWN", url: str = "/heater") -> object:
    return "POST", url, FORM | headers, "percent=40" + (token and f"&csrf={token}")


def status(accepted: bool) -> int:
    return 200 if accepted else 403


@goal
@batched
def forged_requests_change_nothing(rng: SeededRandom, p: Params) -> Cases:
    for what, request, want in [
        ("a GET with an override", ("GET", "/roof/open?_method=POST", home(p), ""), 405),
        ("no token", post(home(p), ""), 403),
        ("a guessed token", post(home(p), rng.token(32)), 403),
        ("the session's id", post(home(p), "SID"), 403),
        ("another member's token", post(home(p), "OTHER"), 403),
        ("a token in the query", post(home(p), "", "/heater?csrf=OWN"), 403),
        ("a foreign origin", post(FOREIGN), 403),
        ("a wrong key beside the cookie", post(home(p) | {"authorization": "Bearer x"}), 401),
    ]:
        yield f"{what}, then the real form", ([request, post(home(p))],), [want, 200]


@goal
@batched
def token_is_read_from_the_agreed_place(rng: SeededRandom, p: Params) -> Cases:
    json = home(p) | {"content-type": "application/json; charset=utf-8"}
    for what, request, accepted_by in [
        (
            "a form with the header alone",
            post(home(p) | {"x-csrf-token": "OWN"}, ""),
            "either header_wins",
        ),
        (
            "a form with a wrong header",
            post(home(p) | {"x-csrf-token": "x"}),
            "either by_content_type",
        ),
        (
            "JSON with the field",
            ("POST", "/heater", json, '{"percent": 5, "csrf": "OWN"}'),
            "either header_wins",
        ),
        (
            "JSON with the header",
            ("POST", "/heater", json | {"x-csrf-token": "OWN"}, '{"percent": 5}'),
            p.carrier,
        ),
        ("JSON with no token", ("POST", "/heater", json, '{"percent": 5}'), ""),
    ]:
        yield what, ([request],), [status(p.carrier in accepted_by)]


@goal
@batched
def only_the_agreed_origins_are_trusted(rng: SeededRandom, p: Params) -> Cases:
    domain = f"{p.club}.test"
    for origin, accepted in {
        f"https://dome.{domain}": True,
        f"https://plan.{domain}": p.trusted != "site_only",
        f"https://w{rng.token(4)}.{domain}": p.trusted == "one_label",
        f"https://ann.members.{domain}": False,
        f"https://{domain}": False,
        f"http://dome.{domain}": False,
        f"https://dome.{domain}:8443": False,
        f"https://dome.{domain}.example.com": False,
        f"https://dome.x{domain}": False,
        "null": False,
    }.items():
        yield origin, ([post({"origin": origin})],), [status(accepted)]


@goal
@batched
def missing_origin_is_handled_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    site = home(p)["origin"]
    for headers, accepted_by in [
        ({}, "token_suffices"),
        ({"referer": f"{site}/?tab=1"}, "token_suffices referer"),
        ({"referer": f"{site}.example.com/", "sec-fetch-site": "same-site"}, "token_suffices"),
        ({"sec-fetch-site": "same-origin"}, "token_suffices fetch_site"),
        (FOREIGN | {"referer": f"{site}/", "sec-fetch-site": "same-origin"}, ""),
    ]:
        yield f"the headers {headers}", ([post(headers)],), [status(p.no_origin in accepted_by)]


@goal
@batched
def token_has_the_agreed_scope(rng: SeededRandom, p: Params) -> Cases:
    requests = [post(home(p)), post(home(p)), post(home(p), "ROOF"), post(home(p), "OTHER")]
    want = [200, status(p.token_scope != "single_use"), status(p.token_scope != "action"), 403]
    yield "first use, second use, another form's, another member's", (requests,), want


@goal
@batched
def closing_the_roof_is_exempt_only_as_agreed(rng: SeededRandom, p: Params) -> Cases:
    requests = [
        post(home(p), "", "/roof/close"),
        post(FOREIGN, "", "/roof/close"),
        post(home(p), "", "/roof/open"),
    ]
    want = [status(p.rain != "no_exemption"), status(p.rain == "exempt"), 403]
    yield "with no token: close, a foreign close, open", (requests,), want


@goal
@batched
def checks_combine_for_the_planner_site(rng: SeededRandom, p: Params) -> Cases:
    planner = {"referer": f"https://plan.{p.club}.test/tonight"}
    passes = p.no_origin == "token_suffices" or (
        p.no_origin == "referer" and p.trusted != "site_only"
    )
    closes = p.rain == "exempt" or (p.rain == "origin_only" and passes)
    spent = passes and p.token_scope == "single_use"
    requests = [post(planner, ""), post(planner), post(home(p)), post(planner, "", "/roof/close")]
    yield (
        "an evening's requests",
        (requests,),
        [403, status(passes), status(not spent), status(closes)],
    )


@guard
@batched
def scripts_and_strangers_are_served_as_before(rng: SeededRandom, p: Params) -> Cases:
    script = {"authorization": "Bearer script-key", "cookie": ""}
    slew = "POST", "/mount/slew", script, "alt=50&az=3"
    requests = [post(script, ""), slew, post({"cookie": ""}), post(script, "", "/tea")]
    yield "a script, an interlock, no cookie, no such page", (requests,), [200, 409, 401, 404]
