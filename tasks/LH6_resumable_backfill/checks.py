from generators.checks import Batch, Cases, Params, Raised, Work, goal, guard
from generators.primitives import SeededRandom

RAW = ["0,1000,,"]


batched = Batch("probes/night_shift.py:play", extra_keys=True)


def levelled(offset: int) -> list[str]:
    return [f"0,1000,{1000 + offset},"]


def flat(offset: int, gauges: str = "a") -> dict[str, object]:
    """One survey, before every file."""
    return {gauge: [[1, offset]] for gauge in gauges}


@goal
@batched
def power_cuts_do_no_harm(rng: SeededRandom, p: Params) -> Cases:
    mm = rng.randint(5, 90)
    files = dict.fromkeys(["a1", "a2", "b2", "b3"], ("0,1000,,", "10,,7,", "20,0,3,X"))
    days = {name: [*levelled(mm), "10,,,", f"20,0,{mm},X"] for name in files}
    yield "a cut at each change", (files, [[flat(mm, "ab"), 9]], True), {"days": days, "harm": []}


@goal
@batched
def files_are_handled_in_order_across_nights(rng: SeededRandom, p: Params) -> Cases:
    files, surveys = (
        dict.fromkeys(["a2", "a4", "a9", "b4", "b7"], RAW),
        flat(rng.randint(5, 90), "ab"),
    )
    nights = [[surveys, 3], [surveys, 9, {"a1": RAW, "a20": RAW}], [surveys, 9]]
    handled = {
        "oldest_first": ["a2 a4 b4", "a1 b7 a9 a20"],
        "newest_first": ["a9 b7 a4", "a20 b4 a2 a1"],
        "smallest_first": ["b4 b7 a2", "a1 a4 a9 a20"],
    }[p.order]
    yield "three nights", (files, nights), {"handled": [*handled, ""]}


@goal
@batched
def offsets_between_surveys_follow_the_method(rng: SeededRandom, p: Params) -> Cases:
    mm = rng.randint(5, 90)
    middle = mm + {"previous": 0, "next": -10, "interpolated": -4}[p.between]
    days = {
        "a5": levelled(mm),
        "a6": levelled(middle),
        "a8": levelled(mm - 10),
        "a9": levelled(mm - 10),
    }
    surveys = {"a": [[8, mm - 10], [1, 500], [5, mm]]}
    yield "three surveys", (dict.fromkeys(days, RAW), [[surveys, 9]]), {"days": days}


@goal
@batched
def days_before_the_first_survey_follow_the_method(rng: SeededRandom, p: Params) -> Cases:
    mm = rng.randint(5, 90)
    early = {"first_survey": levelled(mm), "unlevelled": RAW, "zero": levelled(0)}[p.before_first]
    nights = [[{"a": [[9, 200], [5, mm]]}, 9]] * 2
    yield "an early day", ({"a4": RAW}, nights), {"days": {"a4": early}, "handled": ["a4", ""]}


def by_eye(p: Params, mm: int) -> str:
    return (
        "5,900,"
        + {"kept": "700,M", "shifted": f"{700 + mm},S", "recomputed": f"{900 + mm},"}[p.manual]
    )


@goal
@batched
def readings_by_eye_follow_the_method_even_after_a_cut(rng: SeededRandom, p: Params) -> Cases:
    mm = rng.randint(5, 90)
    want = {"days": {"a2": [*levelled(mm), by_eye(p, mm)]}, "harm": []}
    yield "a manual level", ({"a2": [*RAW, "5,900,700,M"]}, [[flat(mm), 9]], True), want


@goal
@batched
def damaged_files_follow_the_method(rng: SeededRandom, p: Params) -> Cases:
    mm, damaged = rng.randint(5, 90), [*RAW, "10,4l00,,"]
    nights = [[flat(mm, "ab"), 9], [flat(mm, "ab"), 9, {"a3": RAW, "b3": RAW}]]
    days = {
        "a2": levelled(mm) if p.damaged == "drop_line" else damaged,
        "a3": RAW if p.damaged == "skip_gauge" else levelled(mm),
        "b3": levelled(mm),
    }
    yield "a garbled line", ({"a2": damaged}, nights), {"days": days}


@goal
@batched
def corrected_surveys_follow_the_method(rng: SeededRandom, p: Params) -> Cases:
    old, new = rng.sample(range(5, 90), 2)
    nights = [[flat(old, "ab"), 9], [flat(new) | flat(old, "b"), 9, {"a3": RAW}]]
    a2, a3 = {
        "carry_on": (levelled(old), levelled(new)),
        "redo_gauge": (levelled(new), levelled(new)),
        "refuse": (levelled(old), RAW),
    }[p.resurvey]
    yield (
        "a new offset",
        ({"a2": RAW, "b2": RAW}, nights),
        {"days": {"a2": a2, "a3": a3, "b2": levelled(old)}},
    )
    nights = [[flat(old, "ab"), 9], [flat(new) | flat(old, "b"), 9]]
    second = {"carry_on": "", "redo_gauge": "a2", "refuse": "refused"}[p.resurvey]
    yield "what is handled again", ({"a2": RAW, "b2": RAW}, nights), {"handled": ["a2 b2", second]}


@goal
@batched
def a_short_night_levels_the_right_day_by_the_right_offset(rng: SeededRandom, p: Params) -> Cases:
    mm = rng.randint(5, 90)
    surveys = {gauge: [[1, mm], [11, mm + 20]] for gauge in "ab"}
    files = dict.fromkeys(["a3", "a9", "b6"], RAW)
    name = {"oldest_first": "a3", "newest_first": "a9", "smallest_first": "b6"}[p.order]
    rise = {"previous": 0, "next": 20, "interpolated": 2 * (int(name[1]) - 1)}[p.between]
    yield "a limit of one", (files, [[surveys, 1]]), {"days": files | {name: levelled(mm + rise)}}


@guard
def lines_are_still_parsed(work: Work, p: Params) -> None:
    reading = {"minute": 5, "raw": 0, "level": None, "flag": "M"}
    work.expect_calls(
        "tides/readings.py:parse_line", ["5,0,,M", "5,0"], [reading, Raised("ValueError")]
    )
