from collections import defaultdict
from datetime import timedelta

from lending.records import Loan, Receipt

LOAN_PERIOD = timedelta(days=«loan_days»)
MAX_RENEWALS = 2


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
        loan.returned = today
«% block check_in %»
        return Receipt(tool_id)
«% endblock %»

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
