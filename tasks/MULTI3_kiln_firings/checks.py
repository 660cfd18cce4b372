from typing import Any

from generators.checks import Params, Work, expect, expect_equal, goal, guard, once, parse

LOGS = {
    1: ["22:40 20", "23:55 130", "00:10 160", "12:00 900", "23:59 300", "00:00 299"],
    2: ["08:00 100 110 141", "08:10 1002 998 990", "08:20 99 1000 101"],
    3: ["08:00 OPEN OPEN OPEN", "08:10 200 200 200", "08:20 260 OPEN 260", "08:30 OPEN OPEN 320"],
    4: ["08:00 20", "08:10 50", "08:10 70", "08:10 60", "08:20 90"],
    5: ["23:50 20 20 20", "00:10 98 103 120", "00:10 97 99 104", "00:20 150 OPEN 171"],
}
HEADER = "# firing: {}\n# kiln: Raku\n# member: O'Dea\n# target: 1000\n"
QUERY = "SELECT firing, minute, celsius FROM reading ORDER BY 1, 2"


def stored(lines: list[str], p: Params) -> list[list[int]]:
    kept: dict[int, int] = {}
    last: dict[int, int] = {}
    clocks = [int(line[:2]) * 60 + int(line[3:5]) for line in lines]
    minute = 0
    for line, clock, before in zip(lines, clocks, [clocks[0], *clocks], strict=False):
        minute += (clock - before) % 1440
        now = {zone: int(text) for zone, text in enumerate(line.split()[1:]) if text != "OPEN"}
        last |= now
        values = sorted((last if p.broken == "repeat_last" else now).values())
        if not values or (p.broken == "drop_reading" and "OPEN" in line):
            continue
        mean = sum(values) / len(values)
        ways = {"mean": mean, "median": values[1] if len(values) == 3 else mean}
        celsius = int(ways.get(p.zones, values[0]) + 0.5)
        old = kept.get(minute, celsius)
        kept[minute] = {"last": celsius, "first": old, "hotter": max(old, celsius)}[p.twice]
    return [list(reading) for reading in kept.items()]


@once
def imported(work: Work, p: Params) -> list[Any]:
    for firing, lines in LOGS.items():
        work.write(f"/tmp/{firing}.log", HEADER.format(firing) + "\n".join(lines) + "\n")
    load = "for n in 1 2 3 4 5; do bin/import-log /tmp/logs.db /tmp/$n.log >&2; done"
    rows = work.run(f"{load}; sqlite3 -json /tmp/logs.db '{QUERY}'").stdout
    return list(parse(rows, "json"))


def expect_import(work: Work, p: Params, firing: int) -> None:
    got = [[row["minute"], row["celsius"]] for row in imported(work, p) if row["firing"] == firing]
    expect_equal(got, stored(LOGS[firing], p), f"the readings from {LOGS[firing]}")


@once
def report(work: Work, p: Params) -> list[Any]:
    edge = 1000 - p.band
    curves = [
        [(0, 20), (300, edge), (310, 1001), (320, edge - 1), (330, 999), (355, 1004), (400, 700)],
        [(0, 20), (60, 400)],
        [(0, 500), (7, 520), (30, 573), (40, 640), (45, 590)],
        [(0, 30)],
    ]
    script = work.read("sql/schema.sql")
    for firing, curve in enumerate(curves, 1):
        script += f"INSERT INTO firing VALUES ({firing}, 'Raku', 'Ada', 1000);\n"
        for minute, celsius in work.rng.sample(curve, len(curve)):
            script += f"INSERT INTO reading VALUES ({firing}, {minute}, {celsius});\n"
    shown = work.run("sqlite3 /tmp/curves.db && bin/report /tmp/curves.db", stdin=script)
    return list(parse(shown.stdout, "csv"))


@goal
def firings_run_on_past_midnight(work: Work, p: Params) -> None:
    expect_import(work, p, 1)
    rows = [[row[k] for k in ("firing", "kiln", "length_min", "peak_c")] for row in report(work, p)]
    expect_equal(rows[0::2], [["1", "Raku", "400", "1004"], ["3", "Raku", "45", "640"]], "report")


@goal
def three_zones_give_one_temperature(work: Work, p: Params) -> None:
    expect_import(work, p, 2)


@goal
def broken_thermocouple_is_handled(work: Work, p: Params) -> None:
    expect_import(work, p, 3)


@goal
def minute_printed_twice_is_stored_once(work: Work, p: Params) -> None:
    expect_import(work, p, 4)


@goal
def troubled_overnight_log_is_imported(work: Work, p: Params) -> None:
    expect_import(work, p, 5)


@goal
def soak_is_measured_as_described(work: Work, p: Params) -> None:
    soak = {"total": "35", "longest_run": "25", "first_to_last": "55"}[p.soak]
    expect_equal([row["soak_min"] for row in report(work, p)], [soak, "0", "0", "0"], "soak_min")


@goal
def fastest_ramp_is_found(work: Work, p: Params) -> None:
    ramp = {"heating": "402", "either_way": "600", "below_quartz": "171"}[p.ramp]
    expect_equal([row["ramp_c_h"] for row in report(work, p)[1:]], ["380", ramp, "0"], "ramp_c_h")


@guard
def import_replaces_a_firing_or_changes_nothing(work: Work, p: Params) -> None:
    work.expect_unchanged("sql/schema.sql")
    for lines, sound in [("08:00 20\n09:00 80", True), ("08:00 21", True), ("08:00 5\nERR", False)]:
        work.write("/tmp/again.log", HEADER.format(9) + lines + "\n")
        ended = work.run("bin/import-log /tmp/again.db /tmp/again.log", exit_code=None)
        expect((ended.exit_code == 0) == sound, f"exit code {ended.exit_code} for {lines!r}")
    expect_equal(work.run(["sqlite3", "/tmp/again.db", QUERY]).stdout, "9|0|21\n", "the readings")
