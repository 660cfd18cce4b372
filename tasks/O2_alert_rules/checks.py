from generators.checks import Params, Work, expect_equal, goal, guard

RULES = """\
pump_stopped\tflow\tbelow\t20\t0
gasping\toxygen\tbelow\t5\t4
warm\ttemp\tabove\t10\t8
cooking\ttemp\tabove\t100\t0
"""
Line = tuple[int, str, object]


def pages(work: Work, *lines: Line, other_tank: tuple[Line, ...] = ()) -> list[str]:
    """What is printed for a tank's lines, each without the tank's name."""
    tank = f"{work.rng.words(1)[0]}-{work.rng.randint(1, 9)}"
    rows = [(tank, *line) for line in lines] + [("quarantine", *line) for line in other_tank]
    rows.sort(key=lambda row: row[1])
    log = "".join(
        f"{at} {name} {metric} {value}".strip() + "\n" for name, at, metric, value in rows
    )
    script = 'printf %s "$RULES" >/tmp/rules; cat >/tmp/day.log; bin/alerts /tmp/rules /tmp/day.log'
    printed = work.run(script, stdin=log, env={"RULES": RULES}).stdout.splitlines()
    return [line.replace(f" {tank} ", " ") for line in printed if " quarantine " not in line]


def every(metric: str, value: float, first: int, last: int, step: int = 1) -> list[Line]:
    return [(minute, metric, value) for minute in range(first, last + 1, step)]


@goal
def an_alert_fires_once_after_its_wait(work: Work, p: Params) -> None:
    oxygen = [
        *every("oxygen", 10.2, 0, 6),
        (7, "oxygen", 4),
        (9, "oxygen", 5),
        (12, "oxygen", "ERR"),
    ]
    lines = [
        *oxygen,
        *every("oxygen", 4.9, 11, 19, 2),
        *every("temp", 9.5, 0, 9),
        (20, "temp", 11),
        (24, "temp", 12),
        (28, "temp", 101),
    ]
    got = pages(work, *lines, other_tank=((14, "oxygen", 9), (14, "flow", 0), (14, "feed", "")))
    expect_equal(got, ["15 FIRE gasping", "28 FIRE warm", "28 FIRE cooking"], "the pages")


@goal
def a_silent_sensor_affects_the_wait_as_agreed(work: Work, p: Params) -> None:
    got = pages(
        work, (0, "temp", 12), (5, "temp", 12), (8, "temp", "ERR"), *every("temp", 12, 11, 21)
    )
    minute = {"restart": 19, "carry_on": 11, "not_counted": 14}[p.in_a_gap]
    expect_equal(got, [f"{minute} FIRE warm"], "the pages")


@goal
def an_alert_clears_as_agreed(work: Work, p: Params) -> None:
    flows = {"first_good": [3, 20, 21, 21, 22, 30, 4]}.get(p.resolve, [3, 20, 19, 21, 21, 22, 4])
    got = pages(work, *[(minute, "flow", flow) for minute, flow in enumerate(flows)])
    minute = {"first_good": 1, "two_good": 4, "margin": 5}[p.resolve]
    expect_equal(
        got,
        ["0 FIRE pump_stopped", f"{minute} CLEAR pump_stopped", "6 FIRE pump_stopped"],
        "the pages",
    )


@goal
def reminders_come_as_agreed(work: Work, p: Params) -> None:
    again = 5 * p.remind
    lines = [
        *every("flow", 0, 0, 4 * p.remind),
        *every("flow", 50, again - 2, again - 1),
        *every("flow", 0, again, again + p.remind),
    ]
    turns = {"fixed": [1, 2, 3, 4], "doubling": [1, 3], "once": [1]}[p.reminder]
    got = [page for page in pages(work, *lines) if "STILL" in page]
    expect_equal(got, [f"{n * p.remind} STILL pump_stopped" for n in [*turns, 6]], "the reminders")


@goal
def feeding_quietens_the_right_rules(work: Work, p: Params) -> None:
    end = 2 + p.mute
    got = pages(
        work, (2, "feed", ""), *every("oxygen", 3, 0, end + 9), *every("temp", 13, 0, end + 9)
    )
    want = {
        "muted": [f"{end} FIRE gasping", f"{end} FIRE warm"],
        "only_oxygen": ["8 FIRE warm", f"{end} FIRE gasping"],
        "reset": [f"{end + 4} FIRE gasping", f"{end + 8} FIRE warm"],
    }[p.feeding]
    expect_equal(got, want, "the pages")


@goal
def a_stopped_pump_hides_the_right_pages(work: Work, p: Params) -> None:
    due, back = 4 + p.remind, 8 + p.remind
    pump = [(due - 10, "flow", 0), *every("flow", 50, back - 1, back)]
    lines = [*pump, *every("oxygen", 3, 0, back, 2), (due, "oxygen", 3), (back, "oxygen", 3)]
    lines += [(due - 2, "temp", 101), (back, "temp", 101)]
    got = pages(work, *[line for line in lines if line[:2] != (back - 1, "oxygen")])
    cooking = due - 2 if p.pump_down == "separate" else back
    still = back if p.pump_down == "hides_all" else due
    want = ["4 FIRE gasping", f"{still} STILL gasping", f"{cooking} FIRE cooking"]
    watched = [page for page in got if page.endswith(("gasping", "cooking"))]
    expect_equal(sorted(watched), sorted(want), "the pages of the other rules")


@goal
def an_alert_that_stands_through_a_feed_reminds_and_clears(work: Work, p: Params) -> None:
    last = 3 * p.remind
    lines = [(last - 1, "feed", ""), *every("flow", 0, 0, last, p.remind)]
    got = pages(
        work, *lines, (last + 1, "flow", 20), (last + 2, "flow", 21), (last + 3, "flow", 25)
    )
    turns = {"fixed": [1, 2, 3], "doubling": [1, 3], "once": [1]}[p.reminder]
    cleared = last + {"first_good": 1, "two_good": 2, "margin": 3}[p.resolve]
    want = ["0 FIRE", *[f"{n * p.remind} STILL" for n in turns], f"{cleared} CLEAR"]
    expect_equal(got, [f"{page} pump_stopped" for page in want], "the pages")


@guard
def a_stopped_pump_still_pages_and_bad_rules_are_refused(work: Work, p: Params) -> None:
    expect_equal(pages(work, (1, "flow", "ERR"), (2, "flow", 0)), ["2 FIRE pump_stopped"])
    script = "cat >/tmp/bad.tsv; bin/alerts /tmp/bad.tsv /tmp/day.log"
    expect_equal(work.run(script, stdin=RULES + "odd\tph\tnear\t7\t0\n", exit_code=2).stdout, "")
