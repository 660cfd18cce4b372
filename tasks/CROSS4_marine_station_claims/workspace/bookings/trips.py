from dataclasses import dataclass, field

from bookings.accounts import ROLES

BERTHS = 8
PASSENGERS_PER_HAND = 3


class NotAllowed(Exception):
    pass


@dataclass
class Trip:
    project: str
    hours: int
    aboard: list = field(default_factory=list)


def at_least(account, role):
    return ROLES.index(account.role) >= ROLES.index(role)


class Diary:
    def __init__(self, directory):
        self._directory = directory
        self.trips = []

    def hours_left(self, code):
        used = sum(trip.hours for trip in self.trips if trip.project == code)
        return self._directory.projects[code].boat_hours - used

    def book(self, account, code, hours):
        if not at_least(account, "leader") or code not in account.projects:
            raise NotAllowed("only a leader of the project may book its boat time")
        if hours > self.hours_left(code):
            raise NotAllowed(f"{code} has {self.hours_left(code)} hours left")
        trip = Trip(code, hours)
        self.join(account, trip)
        self.trips.append(trip)
        return trip

    def join(self, account, trip):
        if account.suspended or not account.sea_survival:
            raise NotAllowed(f"{account.name} is not cleared to go to sea")
        if account in trip.aboard or len(trip.aboard) == BERTHS:
            raise NotAllowed("there is no berth")
        hands = sum(at_least(person, "crew") for person in trip.aboard)
        passengers = len(trip.aboard) - hands
        if not at_least(account, "crew") and passengers >= hands * PASSENGERS_PER_HAND:
            raise NotAllowed("another passenger needs another hand")
        trip.aboard.append(account)


def crew_list(trip):
    """Left with the harbour master."""
    return [f"{person.name} ({person.role}) <{person.email}>" for person in trip.aboard]
