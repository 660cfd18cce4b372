«% extends "workspace/tanks/diary.py" %»
«% block book %»
«% if priority != "never" %»
        if request.urgent:
            self._make_room(request)
«% endif %»
        return self._place(request, series=None)
«% if priority != "never" %»

    def _make_room(self, request):
        in_the_way = [self._clashes(t, request) for t in self._tanks if t.litres >= request.litres]
        movable = [found[0] for found in in_the_way if len(found) == 1 and not found[0].request.urgent]
        if movable and all(in_the_way):
            gone = max(movable, key=lambda b: «"b.id" if priority == "bump_latest" else "(-b.minutes, b.id)"»)
            del self._bookings[gone.id]
            self._notify(gone.request.owner, gone.id)
«% endif %»
«% endblock %»
«% block rest %»
            try:
                made.append(self._place(moved, series))
            except NoTank:
«% if series_clash == "all_or_nothing" %»
                for booking in made:
                    del self._bookings[booking.id]
                raise
«% else %»
                «"continue" if series_clash == "skip" else "break"»
        if not made:
            raise NoTank("no week could be booked")
«% endif %»
        return made

    def cancel(self, booking_id, now):
        """Returns the ids that were removed. An unknown id raises KeyError."""
        named = self._bookings[booking_id]
        series = [b for b in self.bookings() if b.series == named.series] if named.series else [named]
        removed = [b.id for b in series if «{
          "one": "b is named", "following": "b.request.start >= named.request.start",
          "keep_late": "b.request.start - now >= timedelta(hours=" ~ notice ~ ")"}[cancel]»]
        for gone in removed:
            del self._bookings[gone]
        return removed

    def _place(self, request, series):
        big_enough = [tank for tank in self._tanks if tank.litres >= request.litres]
        free = [tank for tank in big_enough if not self._clashes(tank, request)]
        if not free:
            raise NoTank(f"nothing of {request.litres} litres is free at {request.start}")
        tank = «{"first_listed": "free[0]", "smallest": "min(free, key=lambda t: t.litres)",
          "least_used": "min(free, key=lambda t: sum(b.minutes for b in self._on(t)))"}[pick]»
        booking = Booking(next(self._ids), tank.name, request, series)
        self._bookings[booking.id] = booking
        return booking

    def _on(self, tank):
        return [booking for booking in self._bookings.values() if booking.tank == tank.name]

    def _clashes(self, tank, request):
        return [
            booking
            for booking in self._on(tank)
            if booking.request.start < _clear(request) and request.start < _clear(booking.request)
        ]


def _clear(request):
    """When the tank is ready for the next booking."""
    return request.end«{"allowed": "", "turnaround": " + timedelta(minutes=" ~ turnaround ~ ")",
      "turnaround_if_wet": " + timedelta(minutes=" ~ turnaround ~ " if request.livestock else 0)"}[touching]»
«% endblock %»
