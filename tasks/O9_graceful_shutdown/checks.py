from generators.checks import Params, Work, expect_equal, goal, guard

STOP = 7  # When the first stop signal comes.


def trace(work: Work, script: str, *kinds: str) -> list[str]:
    """The lines of these kinds, or all, for a script with `;` between its lines."""
    work.build("gcc -pipe -Isrc -o /tmp/cutsim /tmp/probes/firmware.c src/*.c")
    lines = work.run(["/tmp/cutsim"], stdin=script.replace("; ", "\n") + "\n").stdout.splitlines()
    return [line for line in lines if not kinds or line.split()[1] in kinds]


def untimed(lines: list[str]) -> list[str]:
    return [line.partition(" ")[2] for line in lines]


@goal
def a_short_job_finishes_and_the_machine_is_made_safe(work: Work, p: Params) -> None:
    job, end = work.rng.randint(10, 99), 30 + p.run_on
    want = [f"0 laser on {job}", "30 laser off", "30 park", f"{end} fan off", f"{end} exit 0"]
    expect_equal(trace(work, f"0 submit {job} 3 10; {STOP} stop")[2:], want, "with a short job")
    expect_equal(trace(work, "4 stop"), ["4 park", "4 exit 0"], "when idle")


@goal
def late_arrivals_are_answered_by_the_procedure(work: Work, p: Params) -> None:
    late = STOP + p.first_seconds
    script = f"0 submit 1 3 10; {STOP} stop; {late - 1} submit 2 2 5; "
    script += f"{late} submit 3 1 4; {late} submit 4 0 4"
    two = ["answer 2 closed"] if p.arrivals == "refused" else ["save 2 2 5", "answer 2 saved"]
    three = ["save 3 1 4", "answer 3 saved"] if p.arrivals == "saved" else ["answer 3 closed"]
    want = ["answer 1 queued", "laser on 1", *two, *three, "answer 4 invalid", "laser off"]
    expect_equal(untimed(trace(work, script, "answer", "save", "laser")), want, "the trace")


@goal
def the_right_waiting_jobs_are_cut_and_the_rest_saved(work: Work, p: Params) -> None:
    exact = STOP + p.grace - 30
    script = "0 submit 1 2 10; 1 submit 2 1 10; 2 submit 3 9 50; "
    script += f"3 submit 4 1 {exact}; 4 submit 5 1 1; {STOP} stop"
    cut = {"none_start": [1], "in_order": [1, 2], "any_that_fit": [1, 2, 4]}[p.waiting]
    saved = {2: "1 10", 3: "9 50", 4: f"1 {exact}", 5: "1 1"}
    want = [line for job in cut for line in (f"laser on {job}", "laser off")]
    want += [f"save {job} {size}" for job, size in saved.items() if job not in cut]
    expect_equal(untimed(trace(work, script, "laser", "save")), want, "the trace")


@goal
def a_long_job_is_interrupted_at_the_right_moment(work: Work, p: Params) -> None:
    deadline = STOP + p.grace
    at = {"at_deadline": deadline, "next_pass": 20, "last_pass": p.grace}[p.overrun]
    got = trace(work, f"0 submit 1 30 20; 1 submit 2 1 1; {STOP} stop", "laser", "save")
    want = [
        "0 laser on 1",
        f"{at} laser off",
        f"{at} save 1 {30 - at // 20} 20",
        f"{at} save 2 1 1",
    ]
    expect_equal(got, want, "the trace")


@goal
def a_second_signal_is_handled(work: Work, p: Params) -> None:
    left = STOP + p.grace - 12
    at = {"now": 12, "ignored": p.grace, "halves": 12 + left // 2}[p.second_signal]
    got = trace(work, f"0 submit 1 1 {p.grace}; {STOP} stop; 12 stop", "laser")
    expect_equal(got, ["0 laser on 1", f"{at} laser off"], "the laser")


@goal
def the_extractor_runs_on_for_the_right_time(work: Work, p: Params) -> None:
    deadline = STOP + p.grace
    after = {"full": (1, 1), "until_deadline": (0, 0), "double_after_stop": (1, 2)}[p.fan]
    for seconds, run_ons in zip((deadline - 3, 900), after, strict=True):
        off = min(seconds, deadline) + run_ons * p.run_on if run_ons else deadline
        _, *got = trace(work, f"0 submit 1 1 {seconds}; {STOP} stop", "fan", "exit")
        expect_equal(
            [line.rpartition(" ")[0] for line in got],
            [f"{off} fan", f"{off} exit"],
            f"after a job of {seconds} s",
        )


@goal
def the_exit_code_tells_what_happened(work: Work, p: Params) -> None:
    scripts = ["0 submit 1 1 900", "0 submit 1 1 20; 1 submit 2 1 900"]
    got = [untimed(trace(work, f"{script}; {STOP} stop", "park", "exit")) for script in scripts]
    codes = {"zero": (0, 0), "interrupted": (3, 0), "saved": (75, 75)}[p.exit_code]
    expect_equal(
        got,
        [["park", f"exit {code}"] for code in codes],
        "after an interruption, and with a job saved",
    )


@goal
def an_interruption_and_the_extractor_are_timed_together(work: Work, p: Params) -> None:
    deadline = STOP + p.grace
    at = {"at_deadline": deadline, "next_pass": 20, "last_pass": p.grace}[p.overrun]
    off = {
        "full": at + p.run_on,
        "until_deadline": min(at + p.run_on, deadline),
        "double_after_stop": at + 2 * p.run_on,
    }[p.fan]
    got = trace(work, f"0 submit 1 30 20; {STOP} stop", "park", "fan")
    expect_equal(sorted(got), sorted(["0 fan on", f"{at} park", f"{off} fan off"]), "the trace")


@guard
def an_ordinary_evening_is_as_before(work: Work, p: Params) -> None:
    want = [
        "0 laser on 1",
        "20 laser off",
        "20 reload",
        "20 laser on 2",
        "25 laser off",
        f"{25 + p.run_on} fan off",
    ]
    got = trace(work, "0 submit 1 2 10; 1 submit 2 1 5; 3 reload", "laser", "reload", "fan", "exit")
    expect_equal(got, ["0 fan on", *want], "the trace")
