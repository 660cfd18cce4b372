"""The dive store. Kit is signed out to a person and charged to a project."""

from dataclasses import dataclass

from bookings.trips import NotAllowed, at_least

LEAST_ROLE = {"drysuit": "passenger", "camera": "passenger", "cylinder": "crew", "rov": "leader"}


@dataclass(frozen=True)
class Loan:
    tag: str
    account_number: int
    project: str


class Store:
    def __init__(self, kinds_by_tag):
        self._kinds = dict(kinds_by_tag)
        self._loans = {}

    def sign_out(self, account, tag, project):
        if tag in self._loans:
            raise NotAllowed(f"{tag} is out")
        if project not in account.projects:
            raise NotAllowed(f"{account.name} is not in {project}")
        if account.suspended or not at_least(account, LEAST_ROLE[self._kinds[tag]]):
            raise NotAllowed(f"{account.name} may not take a {self._kinds[tag]}")
        self._loans[tag] = Loan(tag, account.number, project)

    def sign_back(self, tag):
        return self._loans.pop(tag)

    def to_chase(self, directory):
        """Kit held by someone who has since left the project."""
        projects = {account.number: account.projects for account in directory.accounts}
        loans = self._loans.values()
        return [loan for loan in loans if loan.project not in projects[loan.account_number]]
