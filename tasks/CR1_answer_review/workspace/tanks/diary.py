from dataclasses import replace
from datetime import timedelta
from itertools import count

from tanks.records import Booking

WEEK = timedelta(weeks=1)
MOST_WEEKS = 26


class NoTank(Exception):
    """No tank can take the request."""


class Diary:
    def __init__(self, tanks, notify):
        """`notify(owner, booking_id)` tells an owner of a change that they did not make."""
        self._tanks = list(tanks)
        self._notify = notify
        self._bookings = {}
        self._ids = count(1)
        self._series = count(1)

    def bookings(self):
        return sorted(self._bookings.values(), key=lambda b: (b.request.start, b.id))

    def book(self, request):
        request.validate()
«% block book %»
        return self._place(request, series=None)
«% endblock %»

    def book_weekly(self, request, weeks):
        """Book the same hours for some weeks. Returns the bookings in date order."""
        request.validate()
        if not 1 <= weeks <= MOST_WEEKS:
            raise ValueError(f"a series has 1 to {MOST_WEEKS} weeks")
        if request.urgent:
            raise ValueError("an emergency does not come weekly")
        series, made = next(self._series), []
        for week in range(weeks):
            shift = week * WEEK
            moved = replace(request, start=request.start + shift, end=request.end + shift)
«% block rest %»
            made.append(self._place(moved, series))
        return made

    def cancel(self, booking_id, now):
        """Returns the ids that were removed. An unknown id raises KeyError."""
        named = self._bookings[booking_id]
        removed = [b.id for b in self.bookings() if b.series == named.series]
        for gone in removed:
            del self._bookings[gone]
        return removed

    def _place(self, request, series):
        big_enough = [tank for tank in self._tanks if tank.litres >= request.litres]
        free = [tank for tank in big_enough if not self._clashes(tank, request)]
        if not free:
            raise NoTank(f"nothing of {request.litres} litres is free at {request.start}")
        tank = max(free, key=lambda tank: tank.litres)
        booking = Booking(next(self._ids), tank.name, request, series)
        self._bookings[booking.id] = booking
        return booking

    def _clashes(self, tank, request):
        found = []
        for booking in self._bookings.values():
            old = booking.request
            starts_inside = old.start <= request.start <= old.end
            ends_inside = old.start <= request.end <= old.end
            if booking.tank == tank.name and (starts_inside or ends_inside):
                found.append(booking)
        return found
«% endblock %»
