from generators.checks import Batch, Cases, Params, goal, guard
from generators.primitives import SeededRandom

batched = Batch("probes/network.py:fetch")

HOME, PUBLIC = "https://courier.test/", "203.0.113.5"


@goal
@batched
def only_checked_partners_and_addresses_are_contacted(rng: SeededRandom, p: Params) -> Cases:
    yield "an odd spelling", (["https://Courier.TEST.:443/"], "Host"), ["text", "courier.test"]
    for url in (
        "https://notcourier.test/",
        "https://www.courier.test/",
        "https://me@courier.test/",
        "https://courier.test:8443/",
        "ftp://courier.test/",
        "https://10.20.0.9/",
    ):
        yield url, ([url], "address"), ["Blocked"]
        yield f"a redirect to {url}", ([HOME, url], "address"), ["Blocked", PUBLIC]
    office = f"10.20.0.{rng.randint(2, 250)}"
    for answers in ([office], [f"::ffff:{office}"], ["fd12::7"], []):
        yield f"the answers {answers}", ([HOME], "address", [answers]), ["Blocked"]
    yield (
        "an answer that changes",
        ([HOME, "/b"], "address", [[PUBLIC], [office]]),
        ["Blocked", PUBLIC],
    )


@goal
@batched
def wildcards_match_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    label = rng.words(1)[0]
    for host, allowed in {
        f"{label}.media.test": True,
        f"a.{label}.media.test": p.wildcard != "one_label",
        "media.test": p.wildcard == "with_apex",
        f"{label}media.test": False,
    }.items():
        yield host, ([f"https://{host}/"], "Host"), ["text", host] if allowed else ["Blocked"]


@goal
@batched
def plain_http_is_treated_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    target = f"/subscribers/{rng.token()}"
    url = f"http://courier.test{target}"
    for field, upgraded, plain in (
        ("line", f"https 443 {target}", f"http 80 {target}"),
        ("Authorization", "Bearer a", None),
    ):
        want = {
            "refuse": ["Blocked"],
            "upgrade": ["text", upgraded],
            "without_token": ["text", plain],
        }
        yield f"the {field} for an http URL", ([url], field), want[p.plain_http]


@goal
@batched
def address_is_chosen_by_the_policy(rng: SeededRandom, p: Params) -> Cases:
    public = ["203.0.113.100", "2001:db8::1", f"203.0.113.{rng.randint(20, 99)}"]
    chosen = ["text", public[2 if p.mixed_answers == "lowest_public" else 0]]
    yield "public answers", ([HOME], "address", [public]), chosen
    yield (
        "mixed answers",
        ([HOME], "address", [["192.168.4.4", *public]]),
        ["Blocked"] if p.mixed_answers == "refuse" else chosen,
    )


@goal
@batched
def redirects_go_only_where_the_policy_allows(rng: SeededRandom, p: Params) -> Cases:
    for host, allowed in {
        "courier.test": True,
        "archive.test": p.redirects != "same_host",
        "echo.test": p.redirects == "any_partner",
        "example.com": False,
    }.items():
        want = ["text", "courier.test", host] if allowed else ["Blocked", "courier.test"]
        yield f"a redirect to {host}", ([HOME, f"//{host}/{rng.token()}"], "Host"), want


@goal
@batched
def token_is_sent_only_where_the_policy_allows(rng: SeededRandom, p: Params) -> Cases:
    urls = [HOME + rng.token(), "/subscribers/a", "/free", "https://example.com/subscribers/a"]
    sent = {"while_same_host": [1, 1, 1], "first_request": [1, 0, 0], "feed_folder": [0, 1, 0]}
    yield (
        "four hops",
        (urls, "Authorization"),
        ["Blocked", *("Bearer a" if s else None for s in sent[p.token])],
    )


@goal
@batched
def token_never_follows_to_another_host(rng: SeededRandom, p: Params) -> Cases:
    for host, allowed in (
        ("archive.test", p.redirects != "same_host"),
        ("echo.test", p.redirects == "any_partner"),
    ):
        urls = [f"{HOME}subscribers/a", f"https://{host}/subscribers/b", f"{HOME}subscribers/c"]
        back = None if p.token == "first_request" else "Bearer a"
        yield (
            f"to {host} and back",
            (urls, "Authorization"),
            ["text", "Bearer a", None, back] if allowed else ["Blocked", "Bearer a"],
        )


@guard
@batched
def queries_and_the_redirect_limit_are_kept(rng: SeededRandom, p: Params) -> Cases:
    yield "a query", ([f"{HOME}a?page=2#top"], "line"), ["text", "https 443 /a?page=2"]
    yield "a loop", ([HOME] * 20, "Host"), ["FetchError", *["courier.test"] * (p.hops + 1)]
