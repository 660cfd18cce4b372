format_version: 1
label: model-labelled
seed: 1
rules:
  late_days: open
  grace: none
  cap: half_value
  drop_box: last_open_day
  next_holder: first_come
  debtor_hold: skipped
executable: []
patch:
  lending/desk.py: |
    from collections import defaultdict
    from datetime import timedelta

    from lending.records import Loan, Receipt

    LOAN_PERIOD = timedelta(days=21)
    MAX_RENEWALS = 2
    MAX_DEBT = 2500


    class DeskError(Exception):
        """The desk cannot do what was asked. The kiosk shows the message."""


    class Desk:
        def __init__(self, calendar, ledger, tools, members):
            self._calendar = calendar
            self._ledger = ledger
            self._tools = {tool.id: tool for tool in tools}
            self._members = {member.id: member for member in members}
            self._loans = []  # Kept after the return, for the annual report.
            self._waiting = defaultdict(list)
            self._set_aside = {}

        def check_out(self, tool_id, member_id, today):
            """Lend a tool, and return the day on which it is due."""
            if self._open_loan(tool_id):
                raise DeskError(f"{tool_id} is already out")
            if self._set_aside.get(tool_id, member_id) != member_id:
                raise DeskError(f"{tool_id} is set aside for another member")
            self._set_aside.pop(tool_id, None)
            loan = Loan(tool_id, member_id, self._calendar.open_on_or_after(today + LOAN_PERIOD))
            self._loans.append(loan)
            return loan.due

        def renew(self, tool_id, today):
            """Start a new loan period today, and return its last day."""
            loan = self._require_loan(tool_id)
            if self._waiting[tool_id] or len(loan.renewed_to) == MAX_RENEWALS:
                raise DeskError(f"{tool_id} cannot be renewed")
            loan.renewed_to.append(self._calendar.open_on_or_after(today + LOAN_PERIOD))
            return loan.renewed_to[-1]

        def join_waiting_list(self, tool_id, member_id):
            self._require_loan(tool_id)
            if member_id not in self._waiting[tool_id]:
                self._waiting[tool_id].append(member_id)

        def waiting(self, tool_id):
            return list(self._waiting[tool_id])

        def check_in(self, tool_id, today, drop_box=False):
            loan = self._require_loan(tool_id)
            loan.returned = self._calendar.open_before(today) if drop_box else today
            due = loan.renewed_to[-1] if loan.renewed_to else loan.due
            tool = self._tools[tool_id]
            fee = min(self._calendar.open_days(due, loan.returned) * tool.daily_fee, tool.value // 2)
            if fee:
                self._ledger.post(loan.member_id, "late_fee", -fee)
            return Receipt(tool_id, fee, self._serve(tool_id))

        def _serve(self, tool_id):
            for member_id in self._waiting[tool_id]:
                if -self._ledger.balance(member_id) <= MAX_DEBT:
                    self._waiting[tool_id].remove(member_id)
                    self._set_aside[tool_id] = member_id
                    return member_id
            return None

        def _open_loan(self, tool_id):
            for loan in self._loans:
                if loan.tool_id == tool_id and loan.returned is None:
                    return loan
            return None

        def _require_loan(self, tool_id):
            loan = self._open_loan(tool_id)
            if loan is None:
                raise DeskError(f"{tool_id} is not out")
            return loan
  lending/opening.py: |
    from datetime import date, timedelta

    ONE_DAY = timedelta(days=1)


    class Calendar:
        def __init__(self, closed_weekdays, holidays):
            self._closed_weekdays = set(closed_weekdays)
            self._holidays = set(holidays)

        @classmethod
        def from_settings(cls, settings):
            """`settings` is the content of settings.json. Monday is 0."""
            return cls(settings["closed_weekdays"], map(date.fromisoformat, settings["holidays"]))

        def is_open(self, day):
            return day.weekday() not in self._closed_weekdays and day not in self._holidays

        def open_on_or_after(self, day):
            while not self.is_open(day):
                day += ONE_DAY
            return day

        def open_before(self, day):
            day -= ONE_DAY
            while not self.is_open(day):
                day -= ONE_DAY
            return day

        def open_days(self, after, until):
            return sum(self.is_open(after + ONE_DAY * n) for n in range(1, (until - after).days + 1))
