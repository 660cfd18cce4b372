from contextlib import suppress

from gatelink.errors import Unavailable


class Turnstile:
    def __init__(self, passes, settings):
        self._passes = passes
        self._settings = settings
«% block scan %»

    def scan(self, pass_id):
        """What the display shows. The arm turns for any word that starts with "open"."""
        for _ in range(3):
            with suppress(Unavailable):
                found = self._passes.look_up(pass_id)
                return self._refusal(found) or self._admit(found)
        return "error"
«% endblock %»

    def _refusal(self, found):
        if found is None:
            return "unknown_pass"
        if found.blocked:
            return "blocked"
        if self._settings.zone not in found.zones:
            return "wrong_zone"
        if found.points is not None and found.points < self._settings.points_per_ride:
            return "no_points"
        return None

    def _admit(self, found):
        points = 0 if found.points is None else self._settings.points_per_ride
        with suppress(Unavailable):
            self._passes.record_ride(found.id, points)
        return "open"
