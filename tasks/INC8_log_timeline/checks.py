from datetime import UTC, datetime, time, timedelta, timezone

from generators.checks import Params, Work, expect_equal, goal, guard

SCRIPT = """rm -rf /tmp/day; mkdir /tmp/day
printf %s "$winder" >/tmp/day/winder.log; printf %s "$radio" >/tmp/day/radio.log
[ -z "$gates" ] || printf %s "$gates" >/tmp/day/gates.log
bin/timeline /tmp/day "$FROM" "$TO"
"""
Event = tuple[int, str]


class Day:
    """Times are seconds from the start of the window, which is 900 seconds long."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.start = datetime.combine(work.rng.day(), time(work.rng.randint(6, 20)), UTC)
        self.zone = timezone(timedelta(minutes=work.rng.choice([-210, 60, 330])))
        self.logs = dict.fromkeys(("gates", "radio", "winder"), "")
        self.boot(-5000)

    def at(self, second: int) -> datetime:
        return self.start + timedelta(seconds=second)

    def boot(self, second: int) -> None:
        self.booted = second
        self.logs["winder"] += f"BOOT {self.at(second):%FT%T}\n"

    def log(self, source: str, *events: Event) -> None:
        for second, text in events:
            stamps = {
                "gates": self.at(second).astimezone(self.zone).isoformat(),
                "radio": int(self.at(second).timestamp()),
                "winder": second - self.booted,
            }
            self.logs[source] += f"{stamps[source]} {text}\n"

    def shows(self, *events: Event) -> None:
        window = {"FROM": f"{self.at(0):%FT%T}", "TO": f"{self.at(900):%FT%T}"}
        got = self.work.run(SCRIPT, env=self.logs | window).stdout.splitlines()
        expect_equal(
            got, [f"{self.at(second):%T} {text}" for second, text in events], "the timeline"
        )


@goal
def offsets_and_restarts_give_true_times(work: Work, p: Params) -> None:
    day = Day(work)
    day.log("winder", (0, "ERROR trip"))
    day.boot(100)
    day.log("winder", (102, "INFO self-test"), (901, "INFO too late"))
    day.log("gates", (50, "INFO unlocked"))
    day.log("radio", (900, "INFO zero speed"), (900, "INFO all clear"))
    day.shows(
        (0, "winder ERROR trip"),
        (50, "gates INFO unlocked"),
        (102, "winder INFO self-test"),
        (900, "radio INFO zero speed"),
        (900, "radio INFO all clear"),
    )


@goal
def the_gates_drift_is_corrected_as_asked(work: Work, p: Params) -> None:
    day = Day(work)
    written = [
        (10, "a"),
        (100, "clock stepped +4"),
        (200, "b"),
        (300, "c"),
        (450, "d"),
        (500, "clock stepped -10"),
        (600, "e"),
    ]
    day.log("gates", *[(second, f"INFO {text}") for second, text in written])
    b, c, d = {
        "whole_step": (190, 290, 440),
        "shared_out": (198, 295, 442),
        "nearer_step": (200, 290, 440),
    }[p.drift]
    true = [14, 100, b, c, d, 500, 600]
    day.shows(
        *[(second, f"gates INFO {text}") for second, (_, text) in zip(true, written, strict=True)]
    )


@goal
def events_of_one_second_are_in_the_order_asked(work: Work, p: Params) -> None:
    day = Day(work)
    events = [
        "gates INFO locked",
        "radio WARN shout",
        "radio WARN alarm",
        "winder WARN slack",
        "winder ERROR trip",
    ]
    for event in events:
        source, _, text = event.partition(" ")
        day.log(source, (30, text))
    order = {
        "by_source": [0, 1, 2, 3, 4],
        "cause_first": [3, 4, 0, 1, 2],
        "gravest_first": [4, 1, 2, 3, 0],
    }
    day.shows(*[(30, events[n]) for n in order[p.tie]])


@goal
def repeats_are_shortened_as_asked(work: Work, p: Params) -> None:
    day = Day(work)
    day.log(
        "winder",
        *[(n, "WARN slip") for n in (10, 20, 30)],
        *[(n, "INFO idle") for n in (40, 50, 60, 950)],
    )
    day.log("radio", (15, "INFO hello"))
    slips, idles = {
        "counted": ([(10, "slip (x3)")], [(40, "idle (x3)")]),
        "first_and_last": ([(10, "slip"), (30, "slip")], [(40, "idle"), (60, "idle")]),
        "info_only": ([(10, "slip"), (20, "slip"), (30, "slip")], [(40, "idle (x3)")]),
    }[p.repeats]
    want = [(n, f"winder WARN {text}") for n, text in slips] + [
        (n, f"winder INFO {text}") for n, text in idles
    ]
    day.shows(*sorted([*want, (15, "radio INFO hello")]))


@goal
def detail_lines_are_attached_as_asked(work: Work, p: Params) -> None:
    day = Day(work)
    day.log(
        "winder", (10, "ERROR trip\n  7 m/s on the drum\n\tlimit 3"), (20, "WARN hot\n  bearing 2")
    )
    trip = "trip | 7 m/s on the drum" + ("" if p.detail == "first_line" else " | limit 3")
    hot = "hot" if p.detail == "errors_only" else "hot | bearing 2"
    day.shows((10, f"winder ERROR {trip}"), (20, f"winder WARN {hot}"))


@goal
def background_from_before_the_window_is_as_asked(work: Work, p: Params) -> None:
    day = Day(work)
    day.log("winder", (-90, "ERROR old"), (-60, "WARN wear"), (-1, "INFO departs"))
    day.log("gates", (-30, "INFO locked"), (5, "WARN loop open"))
    before = {
        "none": [],
        "last_line": [(-30, "gates INFO locked"), (-1, "winder INFO departs")],
        "last_trouble": [(-60, "winder WARN wear")],
    }[p.context]
    day.shows(*before, (5, "gates WARN loop open"))


@goal
def repeats_are_found_after_detail_is_attached(work: Work, p: Params) -> None:
    day = Day(work)
    day.log("gates", *[(n, f"INFO poll\n  bus 1\n  reply {n}") for n in (1, 2, 3)])
    text = "gates INFO poll" + ("" if p.detail == "errors_only" else " | bus 1")
    if p.detail == "joined":
        day.shows(*[(n, f"{text} | reply {n}") for n in (1, 2, 3)])
    else:
        day.shows(
            *[(1, text), (3, text)] if p.repeats == "first_and_last" else [(1, f"{text} (x3)")]
        )


@guard
def the_evidence_is_intact_and_bad_times_are_refused(work: Work, p: Params) -> None:
    work.expect_unchanged("logs/winder.log", "logs/gates.log")
    work.run("bin/timeline logs noon teatime", exit_code=2)
