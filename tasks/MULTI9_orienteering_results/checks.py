from generators.checks import Params, Work, expect_equal, goal, guard

PLAIN, ROADS = "41 42 43 41", "41 42* 43 44*"
LOOP = "41@100 42@200 43@300 41@400"


def read_out(work: Work, course: str, *cards: str) -> list[str]:
    work.build("rm -f readout && make readout")
    lines = "".join(f"{bib} {card}\n" for bib, card in enumerate(cards, 1))
    return work.run(["./readout", course], stdin=lines).stdout.splitlines()


def expect_runs(work: Work, course: str, cards: dict[str, str]) -> None:
    runs = read_out(work, course, *cards)
    for bib, (run, (card, want)) in enumerate(zip(runs, cards.items(), strict=True), 1):
        expect_equal(run, f"{bib} {want}", f"the card {card!r} on {course!r}")


def table(work: Work, *runs: str) -> list[str]:
    return work.run("bin/rank", stdin="".join(f"{run}\n" for run in runs)).stdout.splitlines()


def after_missing(count: int, seconds: int, p: Params) -> str:
    allowed = {"mispunch": 0, "one_forgiven": 1}.get(p.missed, count)
    return f"ok {seconds + count * p.penalty}" if count <= allowed else "mp 0"


def off(p: Params, *legs: int) -> int:
    ways = {"whole_leg": legs, "capped": [min(leg, p.allowance) for leg in legs]}
    return sum(ways.get(p.crossing, [p.allowance] * len(legs)))


@goal
def noon_stray_punches_and_long_runs_are_handled(work: Work, p: Params) -> None:
    stray = "9 9 900 43@10 41@20 77@25 42@30 42@35 43@40 41@50"
    expect_runs(work, PLAIN, {f"43000 43000 700 {LOOP}": "ok 900", stray: "ok 891"})
    got = table(work, "3 dnf 0", "20 mp 0", "5 ok 6007", "100 mp 0", "8 ok 2400", "9 ok 545")
    want = ["1 9 9:05", "2 8 40:00", "3 5 100:07", "- 20 mp", "- 100 mp", "- 3 dnf"]
    expect_equal(got, want, "the table")


@goal
def runs_are_timed_from_the_right_start(work: Work, p: Params) -> None:
    late, early = {"punched": (950, 1030), "allotted": (1000, 1000), "earlier": (1000, 1030)}[
        p.start
    ]
    cards = {"43180 30 980": late, "5 43175 1005": early, "5 - 805": 800}
    expect_runs(work, PLAIN, {f"{times} {LOOP}": f"ok {want}" for times, want in cards.items()})


@goal
def missed_controls_are_judged(work: Work, p: Params) -> None:
    cards = {
        "41@10 43@30 41@40": 1,
        "41@10 42@20": 2,
        "41@10 43@20 42@30 41@40": 1,
        f"50@5 {LOOP}": 0,
    }
    expect_runs(work, PLAIN, {f"0 0 2000 {c}": after_missing(n, 2000, p) for c, n in cards.items()})


@goal
def road_crossings_are_taken_off(work: Work, p: Params) -> None:
    card = "42000 42000 1800 41@43150 42@150 43@900 44@935"
    expect_runs(work, ROADS, {card: f"ok {3000 - off(p, 200, 35)}"})


@goal
def late_starter_who_skips_a_crossing_is_judged(work: Work, p: Params) -> None:
    seconds = 2900 if p.start == "punched" else 3000
    cards = {
        "0 100 3000 41@500 42@700 44@990": after_missing(1, seconds - off(p, 200), p),
        "0 100 3000 41@500 41@520 42@700 43@950 44@990": f"ok {seconds - off(p, 200, 40)}",
    }
    expect_runs(work, ROADS, cards)


@goal
def equal_times_are_placed(work: Work, p: Params) -> None:
    places = {"shared_with_gap": "1224", "shared_dense": "1223", "lower_bib": "1234"}[p.ties]
    rows = ["7 30:00", "9 31:01", "10 31:01", "2 31:02"]
    got = table(work, "10 ok 1861", "2 ok 1862", "9 ok 1861", "7 ok 1800")
    expect_equal(got, [f"{n} {row}" for n, row in zip(places, rows, strict=True)], "the table")


@goal
def the_right_one_of_several_runs_counts(work: Work, p: Params) -> None:
    runs = (
        "1 ok 3000",
        "2 mp 0",
        "3 dnf 0",
        "1 ok 900",
        "2 ok 2400",
        "3 mp 0",
        "1 mp 0",
        "2 ok 1200",
    )
    want = {
        "first": ["1 1 50:00", "- 2 mp"],
        "best": ["1 1 15:00", "2 2 20:00"],
        "first_valid": ["1 2 40:00", "2 1 50:00"],
    }[p.reruns]
    expect_equal(table(work, *runs), [*want, "- 3 dnf"], "the table")


@guard
def clean_and_unfinished_runs_are_as_before(work: Work, p: Params) -> None:
    expect_runs(work, PLAIN, {f"5 5 1820 {LOOP}": "ok 1815", "5 5 - 42@9": "dnf 0"})
    expect_equal(table(work, "4 ok 1815"), ["1 4 30:15"], "the table")
