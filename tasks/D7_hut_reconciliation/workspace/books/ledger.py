import csv
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from books import references
from books.money import cents


class LedgerError(Exception):
    pass


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    accounts: tuple


@dataclass(frozen=True)
class Due:
    id: str
    member: str
    issued: date
    cents: int
    reference: str
    hut: str


class Ledger:
    def __init__(self, members, dues):
        self.members = {member.id: member for member in members}
        self.dues = {due.id: due for due in dues}
        self.by_reference = {due.reference: due for due in dues}
        self.by_account = {account: member for member in members for account in member.accounts}
        if len(self.by_reference) < len(dues):
            raise LedgerError("two dues have one reference")
        if len(self.by_account) < sum(len(member.accounts) for member in members):
            raise LedgerError("two members have one account")
        for due in dues:
            if due.member not in self.members:
                raise LedgerError(f"{due.id} is owed by {due.member}, who is no member")
            if not references.is_valid(due.reference):
                raise LedgerError(f"{due.id} has a bad reference")

    def dues_of(self, member_id):
        return [due for due in self.dues.values() if due.member == member_id]


def _rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.reader(file))[1:]


def read_ledger(folder):
    try:
        members = [
            Member(member, name, tuple(accounts.split()))
            for member, name, accounts in _rows(Path(folder, "members.csv"))
        ]
        dues = [
            Due(due, member, date.fromisoformat(issued), cents(amount), reference, hut)
            for due, member, issued, amount, reference, hut in _rows(Path(folder, "dues.csv"))
        ]
    except (OSError, ValueError) as error:
        raise LedgerError(str(error)) from error
    return Ledger(members, dues)
