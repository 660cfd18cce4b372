import hmac
from typing import Any

from generators.checks import (
    Params,
    Work,
    expect_equal,
    goal,
    guard,
    once,
    parse,
)

HOME, MOVED = "https://a.test/old", "https://a.test/new"
STATUSES = (200, 204, 202, 409, 404, 500)


def firm(name: str = "a", **fields: object) -> dict[str, object]:
    plain = {"id": f"{name}.test", "url": f"https://{name}.test/old", "divisions": ["civil"]}
    return {**plain, "active": True, "accredited": False, "secret": "new", **fields}


def notice(name: str, **fields: object) -> dict[str, object]:
    plain = {"id": name, "type": "listed", "hearing": name, "division": "civil", "room": "2"}
    return {**plain, "startsAt": "2026-03-02T10:00", "parties": ["Roe", "Poe"], **fields}


@once
def plays(work: Work, p: Params) -> dict[str, Any]:
    def alone(answers: list[object], *steps: object, **fields: object) -> tuple[object, ...]:
        return [firm("a", **fields)], {"a.test": answers}, steps

    x, y, now = notice("x"), notice("y"), work.rng.randint(10**9, 2 * 10**9)
    moves = [notice(name, hearing="x", type="rescheduled") for name in "mn"]
    cases = {
        "failures": ([firm(), firm("b")], {"a.test": [0, 503]}, [x, y, 1, 2, 3, 4]),
        "names": alone([], notice("x", parties=["Müller", "Şahin"]), now),
        "backlog": alone([503], x, 1, moves[0], y, moves[1], 2),
        "moved": alone([[308, MOVED], 200], x, y, 1),
        "elsewhere": alone([[308, "https://other.test/new"]], x, 1),
        "loop": alone([[308, MOVED], [308, HOME]], x, 1),
        "gone": alone([503, 410], x, y, 1, 2, notice("z"), 3),
        "rotation": alone([503, 503], x, 99, 100, 101, previous={"secret": "old", "until": 100}),
        "restricted": (
            [firm(), firm("b", accredited=True)],
            {"a.test": [503], "b.test": [503]},
            [x, 1, notice("y", restricted=True), 2],
        ),
        "moved_on": alone([503, [308, MOVED], 200], x, 1, moves[0], 2),
        "old": (
            [firm(), firm("b", active=False), firm("c", divisions=["youth"])],
            {},
            [x, now, now + 1],
        ),
    } | {str(status): alone([status], x, 1) for status in STATUSES}
    return dict(zip(cases, work.call("probes/registry.js:play", cases.values()), strict=True))


def seen(work: Work, p: Params, case: str, subscriber: int = 0) -> Any:
    state = plays(work, p)[case]["firms"][subscriber]
    return state | {"sent": "".join(parse(r["body"], "json")["id"] for r in state["requests"])}


def expect_signed(request: Any, *secrets: str) -> None:
    text = f"{request['headers']['X-Sent-At']}.{request['body']}".encode()
    want = ",".join(hmac.new(s.encode(), text, "sha256").hexdigest() for s in secrets)
    expect_equal(request["headers"]["X-Signature"], want, "the signature")


@goal
def failures_are_retried_in_order_and_names_are_signed_right(work: Work, p: Params) -> None:
    expect_equal([seen(work, p, "failures", n)["sent"] for n in (0, 1)], ["xxxy", "xy"], "sent")
    expect_signed(seen(work, p, "names")["requests"][0], "new")


@goal
def the_agreed_answers_count_as_delivered(work: Work, p: Params) -> None:
    good = [200, 204, *{"any_2xx": [202], "not_202": [], "also_409": [202, 409]}[p.accepted]]
    for status in STATUSES:
        want = [] if status in good else ["x"]
        expect_equal(seen(work, p, str(status))["pending"], want, f"the queue after {status}")


@goal
def a_backlog_is_thinned_as_agreed(work: Work, p: Params) -> None:
    want = {"every_event": "xxmyn", "latest_only": "xyn", "listed_and_latest": "xxyn"}[p.backlog]
    expect_equal(seen(work, p, "backlog")["sent"], want, "the notices sent")


@goal
def redirects_are_handled_as_agreed(work: Work, p: Params) -> None:
    got = seen(work, p, "moved")
    urls = {
        "failure": [HOME],
        "follow": [HOME, MOVED, HOME],
        "follow_and_keep": [HOME, MOVED, MOVED],
    }[p.redirect]
    expect_equal([[r["url"] for r in got["requests"]], got["url"]], [urls, urls[-1]], "addresses")
    for case, count in (("elsewhere", 1), ("loop", min(2, len(urls)))):
        got = seen(work, p, case)
        expect_equal(
            [got["pending"], got["url"], plays(work, p)[case]["requests"]],
            [["x"], HOME, count],
            case,
        )


@goal
def gone_is_handled_as_agreed(work: Work, p: Params) -> None:
    got = seen(work, p, "gone")
    want = {
        "disable_and_drop": ["xx", [], False],
        "disable_and_keep": ["xx", ["x", "y"], False],
        "drop_event": ["xxyz", [], True],
    }[p.gone]
    expect_equal([got["sent"], got["pending"], got["active"]], want, "sent, pending and active")


@goal
def a_changing_secret_signs_as_agreed(work: Work, p: Params) -> None:
    during, at_end, after = seen(work, p, "rotation")["requests"]
    secrets = {"both": ["new", "old"], "new_only": ["new"], "old_until_end": ["old"]}
    expect_signed(during, *secrets[p.rotation])
    expect_signed(at_end, "new")
    expect_signed(after, "new")


@goal
def restricted_hearings_reach_only_whom_they_may(work: Work, p: Params) -> None:
    names = ["Roe", "Poe"]
    for accredited in (0, 1):
        extra: list[Any] = [[]] if p.restricted == "redacted" else []
        extra += [names] if accredited and p.restricted == "cleared_only" else []
        got = seen(work, p, "restricted", accredited)
        expect_equal(got["sent"], "xx" + "y" * len(extra), "the notices sent")
        requests = got["requests"]
        expect_equal(
            [parse(r["body"], "json")["parties"] for r in requests],
            [names, names, *extra],
            "parties",
        )


@goal
def a_backlog_meets_a_redirect(work: Work, p: Params) -> None:
    queue = "m" if p.backlog == "latest_only" else "xm"
    want = "x" + queue[0] + ("" if p.redirect == "failure" else queue)
    expect_equal(seen(work, p, "moved_on")["sent"], want, "the notices sent")


@guard
def notices_keep_their_form_and_their_audience(work: Work, p: Params) -> None:
    expect_equal(plays(work, p)["old"]["requests"], 1, "the number of requests")
    [request] = seen(work, p, "old")["requests"]
    expect_equal(parse(request["body"], "json"), notice("x"), "the body")
    expect_signed(request, "new")
