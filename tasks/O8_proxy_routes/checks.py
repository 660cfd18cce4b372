from typing import Any

from generators.checks import Params, Work, expect_equal, goal, guard, once


def traffic(p: Params, n: int) -> dict[str, dict[str, str]]:
    """By topic, each request with what the proxy must do. `n` is an object's number."""
    office, studio, near = f"from=10.{p.net}.200.7", "from=192.0.2.127", f"from=10.{p.net + 1}.0.7"
    shut = "status 404" if p.outsiders == "hidden" else "status 403"
    shut_get = f"redirect 302 https://login.{p.host}/" if p.outsiders == "sign_in" else shut
    card = {"moved": "redirect 301", "with_language": "redirect 308", "in_place": "proxy site"}[
        p.old_links
    ] + f" /objects/{n}/card"
    reads = "old" if p.bare_api == "by_header" else "new"
    writes = "new" if p.bare_api == "newest" else "old"
    asked = "old" if p.bare_api == "reads_only" else "new"

    def full(number: int, *, ours: bool = False, reader: bool = False) -> str:
        allowed = {"open": ours or number < 90000, "scaled_down": ours, "readers_only": reader}
        refusal = {
            "open": "status 403",
            "scaled_down": f"redirect 302 /images/{number}/{p.pixels}.jpg?v=2",
            "readers_only": "status 401",
        }
        return (
            f"proxy tiles /{number}/full.jpg?v=2" if allowed[p.full_size] else refusal[p.full_size]
        )

    page, slashed = f"/objects/{n}?tab=2", f"/objects/{n}/?tab=2"
    pages = {
        "stripped": (f"proxy site {page}", f"redirect 301 {page}"),
        "added": (f"redirect 301 {slashed}", f"proxy site {slashed}"),
        "both": (f"proxy site {page}", f"proxy site {page}"),
    }[p.slash]
    return {
        "prefixes": {
            **{
                f"GET {path}": f"proxy site {path}"
                for path in ("/apiary", "/desks", "/images-of-india")
            },
            "GET /api/v1/looms?page=2": "proxy api-old /looms?page=2",
            "PUT /api/v2/looms/3": "proxy api-new /looms/3",
            "GET /api/v12/looms": "status 404",
            f"GET /images/{n}/600.jpg?v=2": f"proxy tiles /{n}/600.jpg?v=2",
            f"GET /images/{n}/master.tif": "status 404",
        },
        "desk": {
            f"POST /desk/loans?x=1 {office}": "proxy desk /desk/loans?x=1",
            f"GET /desk {studio}": "proxy desk /desk",
            f"GET /desk {near}": shut_get,
            "GET /desk/loans?x=1 from=192.0.2.128": shut_get,
            "POST /desk/": shut,
        },
        "old_links": {
            f"GET /cgi-bin/record?id={n}": card,
            f"GET /cgi-bin/record?lang=fr&id={n}&frames=no": card
            + "?lang=fr" * (p.old_links == "with_language"),
            "GET /cgi-bin/record?id=12b": "status 410",
            f"GET /cgi-bin/search?id={n}": "status 410",
        },
        "api": {
            "GET /api/velvets?page=2": f"proxy api-{reads} /velvets?page=2",
            "HEAD /api": f"proxy api-{reads} /",
            "POST /api/looms header:x-api-version=21": f"proxy api-{writes} /looms",
            "DELETE /api/looms/3 header:x-api-version=2": f"proxy api-{asked} /looms/3",
        },
        "images": {
            f"GET /images/{n}/full.jpg?v=2": full(n),
            f"GET /images/9{n}/full.jpg?v=2 cookie:reader=": full(90000 + n),
            f"GET /images/9{n}/full.jpg?v=2 {studio}": full(90000 + n, ours=True),
            "GET /images/9001/full.jpg?v=2 cookie:reader=r7": full(9001, reader=True),
        },
        "pages": {
            f"GET {page}": pages[0],
            f"GET {slashed}": pages[1],
            f"GET /objects/{n}.json?lang=cy": f"proxy api-new /objects/{n}?lang=cy",
            "GET /objects/recent/": "proxy site /objects/recent/",
        },
        "rest": {"GET /healthz": "status 204", "POST /visit?day=6": "proxy site /visit?day=6"},
    }


@once
def routed(work: Work, p: Params) -> tuple[dict[str, dict[str, str]], Any]:
    topics = traffic(p, work.rng.randint(1000, 8999))
    requests = [request for topic in topics.values() for request in topic]
    return topics, work.result("probes/traffic.py:route", requests)


def expect_routed(work: Work, p: Params, topic: str) -> None:
    topics, got = routed(work, p)
    for request, action in topics[topic].items():
        expect_equal(got[request], action, request)


@goal
def prefixes_and_versions_reach_the_right_pools(work: Work, p: Params) -> None:
    expect_routed(work, p, "prefixes")


@goal
def the_desk_is_only_for_the_museums_network(work: Work, p: Params) -> None:
    expect_routed(work, p, "desk")


@goal
def old_links_lead_to_their_objects(work: Work, p: Params) -> None:
    expect_routed(work, p, "old_links")


@goal
def api_calls_with_no_version_reach_the_right_pool(work: Work, p: Params) -> None:
    expect_routed(work, p, "api")


@goal
def full_size_images_are_given_only_as_planned(work: Work, p: Params) -> None:
    expect_routed(work, p, "images")


@goal
def object_pages_have_the_planned_addresses(work: Work, p: Params) -> None:
    expect_routed(work, p, "pages")


@guard
def the_health_check_and_other_pages_still_work(work: Work, p: Params) -> None:
    expect_routed(work, p, "rest")
