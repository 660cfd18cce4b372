from datetime import date, timedelta

from generators.checks import Params, Work, expect_equal, goal, guard

Step = tuple[object, ...]
DAY = timedelta(days=1)


class Visit:
    """A library drawn for one check. Each step is noted with what it must give."""

    def __init__(self, work: Work, p: Params, *, closed: bool = False) -> None:
        self.work, self.p = work, p
        day = work.rng.day()
        self.monday = day - day.weekday() * DAY
        self.closed_weekdays = p.closed_weekdays if closed else []
        self.holidays: list[date] = []
        self.daily_fee = work.rng.randint(40, 300)
        self.tools: list[dict[str, object]] = []
        self.members: list[dict[str, object]] = []
        self.steps: list[Step] = []
        self.wanted: dict[int, tuple[str, object]] = {}

    def do(self, *step: object) -> None:
        self.steps.append(tuple(str(x) if isinstance(x, date) else x for x in step))

    def want(self, what: str, result: object, *step: object) -> None:
        self.wanted[len(self.steps)] = what, result
        self.do(*step)

    def member(self, *, supporter: bool = False) -> str:
        self.members.append({"id": (name := self.work.rng.token()), "supporter": supporter})
        return name

    def lend(self, due: date, member: str = "", value: int = 10**6, deposit: int = 0) -> str:
        tool = self.work.rng.token()
        self.tools.append(dict(id=tool, value=value, deposit=deposit, daily_fee=self.daily_fee))
        self.do("check_out", tool, member or self.member(), due - self.p.loan_days * DAY)
        return tool

    def back(
        self, what: str, tool: str, day: date, fee: int = 0, to: str = "", box: bool = False
    ) -> None:
        receipt = {"tool_id": tool, "fee": fee, "set_aside_for": to or None}
        self.want(what, receipt, "check_in", tool, day, box)

    def queue(self, *members: str) -> str:
        tool = self.lend(self.monday)
        for member in members:
            self.do("join_waiting_list", tool, member)
        return tool

    def fee(self, due: date, returned: date) -> int:
        """With no grace and no cap."""
        days = [due + n * DAY for n in range(1, (returned - due).days + 1)]
        is_open = [d.weekday() not in self.closed_weekdays and d not in self.holidays for d in days]
        weekdays = sum(day.weekday() < 5 for day in days)
        late = {"calendar": len(days), "open": sum(is_open), "weekdays": weekdays}
        return late[self.p.late_days] * self.daily_fee

    def play(self) -> None:
        holidays = [str(day) for day in self.holidays]
        settings = {"closed_weekdays": self.closed_weekdays, "holidays": holidays}
        case = settings, self.tools, self.members, self.steps
        results = self.work.result("probes/kiosk.py:play", *case)
        for at, (what, result) in self.wanted.items():
            expect_equal(results[at], result, what)


@goal
def nothing_falls_due_on_a_holiday(work: Work, p: Params) -> None:
    v = Visit(work, p)
    v.holidays = [v.monday, v.monday + DAY]
    tool, start = v.lend(v.monday - 30 * DAY), v.monday - p.loan_days * DAY
    v.want("a renewal's due date", str(v.monday + 2 * DAY), "renew", tool, start)
    v.do("check_in", tool, start)
    v.want("a loan's due date", str(v.monday + 2 * DAY), "check_out", tool, v.member(), start)
    v.play()


@goal
def late_days_are_counted_by_the_policy(work: Work, p: Params) -> None:
    v = Visit(work, p, closed=True)
    friday = v.monday + 4 * DAY
    v.holidays = [friday + 7 * DAY]
    for days in (8, 14, 15, 22):
        returned = friday + days * DAY
        v.back(f"{days} days on", v.lend(friday), returned, v.fee(friday, returned))
    v.play()


@goal
def grace_is_given_only_where_due(work: Work, p: Params) -> None:
    v = Visit(work, p)  # Open all week, and due on a Monday: every way to count days agrees.
    repaired, fined = v.member(), v.member()
    v.do("post", repaired, "repair", -700)
    v.do("post", fined, "late_fee", -300)
    v.do("post", fined, "payment", 300)
    for who, member, days, free in [
        ("a new member", "", p.grace_days, p.grace != "none"),
        ("a new member", "", p.grace_days + 1, False),
        ("a member who paid for a repair", repaired, 1, p.grace != "none"),
        ("a member who was fined before", fined, 1, p.grace == "everyone"),
    ]:
        tool, fee = v.lend(v.monday, member), 0 if free else days * v.daily_fee
        v.back(f"{who}, {days} days late", tool, v.monday + days * DAY, fee)
    v.play()


@goal
def fee_stops_at_the_cap(work: Work, p: Params) -> None:
    v = Visit(work, p)
    value, deposit = work.rng.randrange(3001, 6000, 2), work.rng.randint(200, 900)
    cap = {"value": value, "half_value": value // 2, "value_less_deposit": value - deposit}[p.cap]
    v.back("a year late", v.lend(v.monday, "", value, deposit), v.monday + 364 * DAY, cap)
    v.play()


@goal
def fee_runs_from_the_last_renewal_and_is_posted(work: Work, p: Params) -> None:
    v = Visit(work, p, closed=True)
    friday, member = v.monday + 4 * DAY, v.member()
    punctual, late = v.lend(friday, member), v.lend(friday - 14 * DAY, member)
    for due in (friday - 7 * DAY, friday):
        v.do("renew", late, due - p.loan_days * DAY)
    v.back("an early return", punctual, friday - 7 * DAY)
    fee = v.fee(friday, friday + 15 * DAY)
    v.back("a renewed loan", late, friday + 15 * DAY, fee)
    entry = {"member_id": member, "kind": "late_fee", "cents": -fee}
    v.want("the ledger", [entry], "entries", member)
    v.play()


@goal
def drop_box_return_is_dated_by_the_policy(work: Work, p: Params) -> None:
    v = Visit(work, p)
    due, wednesday = v.monday - 7 * DAY, v.monday + 2 * DAY
    v.holidays = [wednesday - DAY, wednesday + DAY]
    shift = {"day_found": 0, "last_open_day": -1, "next_open_day": 1}[p.drop_box] * DAY
    fee = v.fee(due, wednesday + 2 * shift)
    v.back("found between two holidays", v.lend(due), wednesday, fee, box=True)
    found = wednesday + 7 * DAY
    v.back("found between open days", v.lend(due), found, v.fee(due, found + shift), box=True)
    v.play()


@goal
def tool_is_set_aside_for_the_right_member(work: Work, p: Params) -> None:
    v = Visit(work, p)
    first, supporter, idle = v.member(), v.member(supporter=True), v.member()
    waiting = [first, supporter, idle, v.member(supporter=True)]
    v.lend(v.monday, first)
    v.lend(v.monday, supporter)
    for _ in range(2):
        v.do("check_in", v.lend(v.monday, idle), v.monday)
    served = {"first_come": first, "supporters_first": supporter, "fewest_loans": idle}
    chosen, tool = served[p.next_holder], v.queue(*waiting)
    v.back("four waiting", tool, v.monday, to=chosen)
    v.want("those left waiting", [m for m in waiting if m != chosen], "waiting", tool)
    v.want("a check-out by another", "refused", "check_out", tool, waiting[-1], v.monday)
    due = str(v.monday + p.loan_days * DAY)
    v.want("the chosen member's check-out", due, "check_out", tool, chosen, v.monday)
    v.play()


@goal
def waiting_debtors_are_treated_by_the_policy(work: Work, p: Params) -> None:
    v = Visit(work, p)
    debtor, at_limit, last_debtor = v.member(), v.member(), v.member()
    for member, over in ((debtor, 1), (at_limit, 0), (last_debtor, 900)):
        v.do("post", member, "repair", -p.debt_limit - over)
    chosen, left = {
        "served": (debtor, [at_limit, last_debtor]),
        "skipped": (at_limit, [debtor, last_debtor]),
        "cancelled": (at_limit, []),
    }[p.debtor_hold]
    tool = v.queue(debtor, at_limit, last_debtor)
    v.back("a debtor first in line", tool, v.monday, to=chosen)
    v.want("those left waiting", left, "waiting", tool)
    alone = debtor if p.debtor_hold == "served" else ""
    v.back("only a debtor waiting", v.queue(debtor), v.monday, to=alone)
    v.play()


@guard
def lending_rules_still_hold(work: Work, p: Params) -> None:
    v = Visit(work, p, closed=True)
    friday = v.monday + 4 * DAY
    tool = v.lend(friday)
    v.want("lending a tool that is out", "refused", "check_out", tool, v.member(), v.monday)
    v.back("a return on the due date", tool, friday)
    v.want("a second return", "refused", "check_in", tool, friday)
    v.play()
