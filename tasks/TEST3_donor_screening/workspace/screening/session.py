from collections import Counter, deque

from screening import eligibility


class SessionError(Exception):
    pass


class Session:
    """One day in one village."""

    def __init__(self, register, day, beds, screen=eligibility.reasons):
        self._register = register
        self._screen = screen
        self._beds = beds
        self._seen = set()
        self.day = day
        self.waiting = deque()
        self.giving = set()
        self.given = []
        self.deferrals = Counter()

    def arrive(self, card, haemoglobin):
        """Screens a donor, and queues them if nothing stands in the way."""
        donor = self._register.find(card)
        if donor.number in self._seen:
            raise SessionError(f"{donor.number} has been screened today")
        if len(haemoglobin) not in (1, 2):
            raise SessionError("take one or two finger-prick tests")
        self._seen.add(donor.number)
        found = self._screen(donor, list(haemoglobin), self.day)
        self.deferrals.update(found)
        if not found:
            self.waiting.append(donor.number)
            self._fill_beds()
        return found

    def finish(self, number):
        if number not in self.giving:
            raise SessionError(f"{number} is not on a bed")
        self.giving.remove(number)
        self.given.append(number)
        self._fill_beds()

    def upload(self):
        """Lines for the central register, in the extract's format."""
        return [f"{number},whole,{self.day}" for number in self.given]

    def _fill_beds(self):
        while self.waiting and len(self.giving) < self._beds:
            self.giving.add(self.waiting.popleft())
