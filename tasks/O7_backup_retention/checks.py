from datetime import timedelta

from generators.checks import Params, Work, expect_equal, goal, guard

SCRIPT = """mkdir -p /tmp/b && cat >/tmp/b/catalogue.tsv && printf %s "$HOLDS" >/tmp/b/holds.tsv
printf 'titles\\nplans\\n' >/tmp/b/sources.txt
printf 'DAYS=%s\\nWEEKS=%s\\n' $KEEP >/tmp/b/retention.conf
bin/plan /tmp/b $TODAY"""
STARTS = {"monday": 0, "sunday": -1, "saturday": -2}


class Folder:
    """A catalogue. Days count from today, which is a Wednesday."""

    def __init__(self, work: Work) -> None:
        self.work = work
        day = work.rng.day()
        self.today = day + timedelta(2 - day.weekday())
        self.rows: list[str] = []
        self.holds = ""

    def add(
        self,
        name: str,
        day: int,
        parent: str = "-",
        state: str = "verified",
        source: str = "titles",
        hour: int = 2,
    ) -> None:
        kind = "full" if parent == "-" else "incr"
        time = f"{self.today + timedelta(day)}T{hour:02}:00"
        self.rows.append(f"{name}\t{source}\t{time}\t{kind}\t{parent}\t{state}\t9\n")

    def hold(self, name: str, until: int) -> None:
        self.holds += f"{name}\t{self.today + timedelta(until)}\tThe tribunal\n"

    def keeps(self, names: str, days: int = 0, weeks: int = 0, exit_code: int = 0) -> None:
        self.work.rng.shuffle(self.rows)
        env = {"HOLDS": self.holds, "KEEP": f"{days} {weeks}", "TODAY": str(self.today)}
        run = self.work.run(SCRIPT, stdin="".join(self.rows), env=env, exit_code=exit_code)
        lines = [line.split() for line in run.stdout.splitlines()]
        listed = [] if exit_code else [row.split()[0] for row in self.rows]
        expect_equal([name for _, name in lines], listed, "the backups in the plan")
        expect_equal(
            sorted(name for verdict, name in lines if verdict != "expire"),
            sorted(names.split()),
            "kept",
        )


@goal
def a_kept_backup_keeps_its_whole_ancestry(work: Work, p: Params) -> None:
    f = Folder(work)
    f.add("full", -90)
    f.add("middle", -60, "full")
    f.add("branch", -50, "middle")
    f.add("morning", 0, "middle")
    f.add("noon", 0, "middle", hour=12)
    f.add("broken", 0, "noon", "failed", hour=20)
    f.add("other", 0, source="plans")
    f.keeps("full middle noon other", days=1)


@goal
def the_right_days_have_a_daily(work: Work, p: Params) -> None:
    f = Folder(work)
    for name, day in {"wed": 0, "mon": -2, "sun": -3, "fri": -5, "thu": -6, "old": -30}.items():
        f.add(name, day)
    kept = {
        "calendar_days": "wed mon sun",
        "days_with_backups": "wed mon sun fri",
        "working_days": "wed mon fri",
    }
    f.keeps(kept[p.daily], days=4)


@goal
def each_week_keeps_the_right_backup(work: Work, p: Params) -> None:
    f = Folder(work)  # Monday to Friday only, so that it is one week wherever weeks begin.
    f.add("base", -40)
    f.add("mon", -9, "base")
    f.add("wed", -7)
    f.add("fri", -5, "base")
    f.add("tue2", -15, "base")
    f.add("thu2", -13, "base")
    f.add("too_old", -20)
    f.add("this_week", -1)
    f.keeps(
        "base " + {"last": "fri thu2", "first": "mon tue2", "last_full": "wed thu2"}[p.weekly],
        weeks=2,
    )


@goal
def weeks_begin_on_the_right_day(work: Work, p: Params) -> None:
    f = Folder(work)
    f.add("sunday", -3)
    f.add("saturday", -4, source="plans")
    f.add("base", -200)
    f.hold("base", 0)
    f.keeps(
        "base "
        + {"monday": "sunday saturday", "sunday": "saturday", "saturday": ""}[p.week_starts],
        weeks=1,
    )


@goal
def unverified_backups_are_treated_by_the_schedule(work: Work, p: Params) -> None:
    f = Folder(work)
    f.add("checked", 0)
    f.add("unchecked", 0, state="unverified", hour=9)
    f.add("forgotten", -70, state="unverified")
    f.add("broken", 0, state="failed", hour=11)
    kept = {"ordinary": "unchecked", "extra": "checked unchecked forgotten", "useless": "checked"}
    f.keeps(kept[p.unverified], days=1)


@goal
def a_hold_keeps_what_it_should(work: Work, p: Params) -> None:
    f = Folder(work)
    f.add("full", -90)
    f.add("between", -85, state="failed")
    f.add("elsewhere", -84, source="plans")
    f.add("held", -80, "full")
    f.add("later", -70, "held")
    f.add("sibling", -60, "full")
    f.add("lapsed", -50)
    f.hold("held", 0)
    f.hold("lapsed", -1)
    f.keeps(
        "full held "
        + {"itself": "", "whole_chain": "later sibling", "and_previous": "between"}[p.hold]
    )


@goal
def a_dropped_source_is_treated_by_the_schedule(work: Work, p: Params) -> None:
    f = Folder(work)
    for name, day in {"wed": -140, "tue": -141, "mon": -142}.items():
        f.add(name, day, source="fiche")
    f.add("broken", -100, state="failed", source="fiche")
    f.keeps(
        {"newest": "wed", "frozen": "wed tue", "everything": "wed tue mon"}[p.dropped_source],
        days=2,
    )


@goal
def nightly_backups_thin_out_by_day_and_week(work: Work, p: Params) -> None:
    f = Folder(work)
    for day in range(-25, 1):
        f.add(f"d{-day}", day)
    start = -2 + STARTS[p.week_starts]
    weeklies = [start - 7 * ago + (0 if p.weekly == "first" else 6) for ago in (1, 2)]
    dailies = [0, -1, -2, -5, -6] if p.daily == "working_days" else [0, -1, -2, -3, -4]
    f.keeps(" ".join(f"d{-day}" for day in {*dailies, *weeklies}), days=5, weeks=2)


@guard
def a_fresh_backup_is_kept_and_a_broken_catalogue_refused(work: Work, p: Params) -> None:
    f = Folder(work)
    f.add("fresh", 0)
    f.keeps("fresh", days=3)
    f.add("orphan", 0, "gone", hour=5)
    f.keeps("", days=3, exit_code=65)
