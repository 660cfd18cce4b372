from dataclasses import asdict

from reservations.deck import NoRoom

PAGE_SIZE = «page_size»
UNIT_KINDS = ("vehicle", "trailer")


def handle(timetable, method, path, query=None, body=None):
    """The status and the body of the reply."""
    if path.startswith("/v1/"):
        return 410, {"problem": "v1 is retired"}
    try:
        match method, path.split("/")[1:]:
            case "GET", ["v2", "sailings"]:
                return _list(timetable, **query)
            case "POST", ["v2", "reservations"]:
                return _reserve(timetable, **body)
            case "DELETE", ["v2", "reservations", locator] if locator in timetable.waiting:
                del timetable.waiting[locator]
                return 204, None
    except (TypeError, KeyError, ValueError) as error:
        return 422, {"problem": str(error)}
    return 404, {"problem": "no such route"}


def _list(timetable, day, cursor="at:0"):
    sailings = timetable.on(day)
    start = int(str(cursor).removeprefix("at:"))
    end = start + PAGE_SIZE
    items = [asdict(sailing) for sailing in sailings[start:end]]
    return 200, {"items": items, "next": f"at:{end}" if end < len(sailings) else None}


def _reserve(timetable, sailing, travellers, deck_units):
    for unit in deck_units:
        if unit["kind"] not in UNIT_KINDS or type(unit["length_dm"]) is not int:
            raise ValueError("a deck unit has a kind and a whole length_dm")
    lane_dm = sum(unit["length_dm"] for unit in deck_units)
    try:
        locator, fare = timetable.reserve(
            timetable.sailings[sailing], travellers["adults"], travellers["children"], lane_dm
        )
    except NoRoom:
        return 409, {"problem": "the waiting list is full"}
    if fare is None:
        return 202, {"locator": locator}
    return 201, {"locator": locator, "fare": str(fare)}
