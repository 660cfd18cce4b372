from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once

TODAY, DAY = "2026-03-10", "2026-07-20"
SAILING = {"id": "S9", "day": DAY, "time": "09:10", "state": "open"}
CONFIRMED = {"status": 201, "body": {"locator": "R0417", "fare": "8.35"}}
WAITING = [{"status": 202, "body": {"locator": "R0533"}}, {"status": 204, "body": None}]
LENGTHS = (401, 425, 450, 463)


def booking(*replies: object, **party: object) -> tuple[object, ...]:
    party = {"born": ["1980-02-02"], "islander": False, "vehicle": None} | party
    return TODAY, "book", [SAILING, party], replies


def board(*pages: list[tuple[int, str, int]]) -> tuple[object, ...]:
    replies = []
    for n, page in enumerate(pages, 1):
        items = [
            dict(code=f"S{h}", departs=f"{DAY}T{h:02}:10+01:00", status=status, seats_left=seats)
            | {"lane_dm_left": 120}
            for h, status, seats in page
        ]
        cursor = f"at:{n * 3}" if n < len(pages) else None
        replies.append({"status": 200, "body": {"items": items, "next": cursor}})
    return TODAY, "sailings", [DAY], replies


def entry(hour: int, state: str) -> dict[str, str]:
    return {"id": f"S{hour}", "day": DAY, "time": f"{hour:02}:10", "state": state}


def decimetres(cm: int, p: Params) -> int:
    ways = {"nearest": (cm + 5) // 10, "up": -(-cm // 10), "up_to_half_metre": -(-cm // 50) * 5}
    return (ways | {"down": cm // 10})[p.length]


def towing(car: int, trailer: int, p: Params) -> list[dict[str, object]]:
    units = {
        "added": {"vehicle": car + trailer},
        "own_unit": {"vehicle": car, "trailer": trailer},
        "added_with_hitch": {"vehicle": car + trailer + p.hitch_cm},
    }[p.trailer]
    return [{"kind": kind, "length_dm": decimetres(cm, p)} for kind, cm in units.items()]


@once
def visits(work: Work, p: Params) -> dict[str, Any]:
    birthdays = ["01-01", "01-02", "03-10", "03-11", "07-20", "07-21"]
    born = [f"{2026 - p.adult_age}-{day}" for day in birthdays]
    cases = {
        "pages": board([(7, "scheduled", 4), (9, "scheduled", 0)], [], [(21, "scheduled", 1)]),
        "withdrawn": board([(7, "withdrawn", 4), (9, "scheduled", 2), (12, "withdrawn", 0)]),
        "on foot": booking(CONFIRMED),
        "odd fare": booking({"status": 201, "body": {"locator": "R2", "fare": "4.10"}}),
        "family": booking(CONFIRMED, born=born),
        "towing": booking(CONFIRMED, vehicle={"lengthCm": 450, "trailerCm": 300}),
        "no trailer": booking(CONFIRMED, vehicle={"lengthCm": 450, "trailerCm": 0}),
        "odd towing": booking(CONFIRMED, born=born, vehicle={"lengthCm": 412, "trailerCm": 211}),
        "visitor": booking(*WAITING),
        "islander": booking(*WAITING, islander=True),
        "409": booking({"status": 409, "body": {"problem": "the waiting list is full"}}),
        "503": booking({"status": 503, "body": None}),
        "dead line": board(),
    } | {f"{cm} cm": booking(CONFIRMED, vehicle={"lengthCm": cm}) for cm in LENGTHS}
    return dict(zip(cases, work.call("probes/pier.js:visit", cases.values()), strict=True))


def posted(work: Work, p: Params, name: str) -> Any:
    first = visits(work, p)[name]["sent"][0]
    expect_equal([first["method"], first["path"]], ["POST", "/v2/reservations"], "the route")
    return first["body"]


def family(p: Params) -> dict[str, int]:
    adults = {"new_year": 1, "booking_day": 3, "sailing_day": 5, "year_end": 6}[p.age_on]
    return {"adults": adults, "children": 6 - adults}


@goal
def whole_board_and_a_foot_passenger_work_on_v2(work: Work, p: Params) -> None:
    seen = visits(work, p)
    want = [entry(7, "open"), entry(9, "full"), entry(21, "open")]
    expect_equal(seen["pages"]["gave"], want, "the board")
    for sent, more in zip(
        seen["pages"]["sent"], [{}, {"cursor": "at:3"}, {"cursor": "at:6"}], strict=True
    ):
        expect_equal([sent["method"], sent["path"]], ["GET", "/v2/sailings"], "the route")
        if more or sent["query"] != {"day": DAY, "cursor": "at:0"}:
            expect_equal(sent["query"], {"day": DAY} | more, "the query")
    body = {"sailing": "S9", "travellers": {"adults": 1, "children": 0}, "deck_units": []}
    expect_equal(posted(work, p, "on foot"), body, "the request")
    ticket = {"state": "confirmed", "reference": "R0417", "pence": 835}
    expect_equal(seen["on foot"]["gave"], ticket, "the ticket")
    expect_equal(seen["odd fare"]["gave"]["pence"], 410, "pence for a fare of 4.10")


@goal
def withdrawn_sailings_are_shown_as_agreed(work: Work, p: Params) -> None:
    want = [entry(7, p.retired), entry(9, "open"), entry(12, p.retired)]
    shown = [sailing for sailing in want if sailing["state"] != "hidden"]
    expect_equal(visits(work, p)["withdrawn"]["gave"], shown, "the board")


@goal
def ages_are_taken_on_the_agreed_day(work: Work, p: Params) -> None:
    expect_equal(posted(work, p, "family")["travellers"], family(p), "travellers")


@goal
def vehicle_length_is_rounded_as_agreed(work: Work, p: Params) -> None:
    for cm in LENGTHS:
        want = [{"kind": "vehicle", "length_dm": decimetres(cm, p)}]
        expect_equal(posted(work, p, f"{cm} cm")["deck_units"], want, f"{cm} cm")


@goal
def trailer_takes_its_deck_space(work: Work, p: Params) -> None:
    expect_equal(posted(work, p, "towing")["deck_units"], towing(450, 300, p), "with a trailer")
    alone = [{"kind": "vehicle", "length_dm": 45}]
    expect_equal(posted(work, p, "no trailer")["deck_units"], alone, "with trailerCm 0")


@goal
def family_with_an_odd_sized_caravan_is_booked(work: Work, p: Params) -> None:
    want = {"sailing": "S9", "travellers": family(p), "deck_units": towing(412, 211, p)}
    expect_equal(posted(work, p, "odd towing"), want, "the request")


@goal
def waiting_list_is_kept_or_left_as_agreed(work: Work, p: Params) -> None:
    waits = {"visitor": p.waitlist == "pending", "islander": p.waitlist != "withdraw"}
    for who, stays in waits.items():
        posted(work, p, who)
        seen = visits(work, p)[who]
        pending = {"state": "pending", "reference": "R0533", "pence": 0}
        expect_equal(seen["gave"], pending if stays else "KioskError SOLD_OUT", f"the {who}")
        later = [[sent["method"], sent["path"]] for sent in seen["sent"][1:]]
        expect_equal(later, [] if stays else [["DELETE", "/v2/reservations/R0533"]], "follow-up")


@guard
def failures_keep_their_codes(work: Work, p: Params) -> None:
    for name, code in {"409": "SOLD_OUT", "503": "UNAVAILABLE", "dead line": "UNAVAILABLE"}.items():
        seen = visits(work, p)[name]
        expect_equal(seen["gave"], f"KioskError {code}", name)
        expect(len(seen["sent"]) == 1, f"{name} was retried")


@guard
def service_and_screens_are_untouched(work: Work, p: Params) -> None:
    work.expect_unchanged("reservations/api.py", "reservations/deck.py", "kiosk/screens.js")
