format_version: 1
label: model-labelled
seed: 0
rules:
  touching: turnaround
  pick: smallest
  priority: bump_latest
  series_clash: stop
  cancel: following
executable: []
patch:
  tanks/diary.py: |
    from dataclasses import replace
    from datetime import timedelta
    from itertools import count

    from tanks.records import Booking

    WEEK = timedelta(weeks=1)
    MOST_WEEKS = 26
    GAP = timedelta(minutes=20)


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
            return self._place(request, series=None)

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
                try:
                    made.append(self._place(moved, series))
                except NoTank:
                    if not made:
                        raise
                    break
            return made

        def cancel(self, booking_id, now):
            """Returns the ids that were removed. An unknown id raises KeyError."""
            named = self._bookings[booking_id]
            removed = [booking_id]
            if named.series is not None:
                removed = [
                    b.id
                    for b in self.bookings()
                    if b.series == named.series and b.request.start >= named.request.start
                ]
            for gone in removed:
                del self._bookings[gone]
            return removed

        def _place(self, request, series):
            big_enough = [tank for tank in self._tanks if tank.litres >= request.litres]
            free = [tank for tank in big_enough if not self._clashes(tank, request)]
            bumped = None
            if free:
                name = min(free, key=lambda tank: tank.litres).name
            else:
                clashes = [self._clashes(tank, request) for tank in big_enough]
                movable = [c[0] for c in clashes if len(c) == 1 and not c[0].request.urgent]
                if not (request.urgent and movable):
                    raise NoTank(f"nothing of {request.litres} litres is free at {request.start}")
                bumped = self._bookings.pop(max(b.id for b in movable))
                name = bumped.tank
            booking = Booking(next(self._ids), name, request, series)
            self._bookings[booking.id] = booking
            if bumped:
                self._notify(bumped.request.owner, bumped.id)
            return booking

        def _clashes(self, tank, request):
            return [
                b
                for b in self._bookings.values()
                if b.tank == tank.name
                and request.start < b.request.end + GAP
                and b.request.start < request.end + GAP
            ]
