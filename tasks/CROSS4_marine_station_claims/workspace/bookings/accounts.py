from dataclasses import dataclass, field

ROLES = ("passenger", "crew", "leader")  # From the lowest.


@dataclass(frozen=True)
class Project:
    code: str
    host: str  # The domain of the member that runs it.
    boat_hours: int = 0


@dataclass
class Account:
    number: int
    email: str
    name: str
    role: str = "passenger"
    projects: set = field(default_factory=set)
    identities: list = field(default_factory=list)
    sea_survival: bool = False
    suspended: bool = False


class Directory:
    """Accounts are live objects: to change one is to save it."""

    def __init__(self, projects=()):
        self.projects = {project.code: project for project in projects}
        self.accounts = []

    def create(self, email, name):
        self.accounts.append(Account(len(self.accounts) + 1, email, name))
        return self.accounts[-1]

    def by_email(self, email):
        """As typed by the office, over many years."""
        return next((account for account in self.accounts if account.email == email), None)

    def members_of(self, code):
        return [account for account in self.accounts if code in account.projects]
