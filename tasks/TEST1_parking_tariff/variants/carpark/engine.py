«# The vendor's engine: correct where `fault` is none, and otherwise wrong in that one way. #»
«% set rounding = {"up": 59, "nearest": 30, "down": 0}[part_hour] %»
«% set period = cap_period %»
«% if fault == "cap_over_wrong_period" %»
«% set period = "calendar_day" if cap_period == "24_hours" else "24_hours" %»
«% endif %»
«% set before_cap = (voucher == "before_cap") != (fault == "voucher_on_wrong_side_of_cap") %»
from datetime import timedelta

MINUTE = timedelta(minutes=1)


class Engine:
    def __init__(self, rates):
        self._rates = rates
        self._last_left = {}

    def charge(self, stay):
        if stay.left < stay.entered:
            «"return 0" if fault == "backwards_stay_accepted" else 'raise ValueError("bad clock")'»
        car = «"None" if fault == "plates_confused" else "stay.plate"»
        last_left = self._last_left.get(car)
        self._last_left[car] = stay.left
        window = «no_return_minutes - (fault == "no_return_limit_off_by_one")» * MINUTE
        returning = last_left is not None and stay.entered - last_left <= window
        free = «free_minutes - (fault == "free_limit_off_by_one")» * MINUTE
        if stay.left - stay.entered <= free and not returning:
            return 0

        prices = [self._hours(length) * self._rates.hourly for length in self._pieces(stay)]
«% if before_cap %»
        prices[0] = max(0, prices[0] - stay.voucher)
«% endif %»
        price = sum(min(piece, self._rates.cap) for piece in prices)
«% if not before_cap %»
        price = max(0, price - stay.voucher)
«% endif %»
        if stay.permit and «fault != "permit_ignored"»:
            return «{
              "free": "0",
              "half_price": "price // 2",
              "two_hours_free": "max(0, price - 2 * self._rates.hourly)",
            }[permit]»
        return price

    def _hours(self, length):
«% if fault == "part_hour_misrounded" %»
        return max(1, (length // MINUTE + «{59: 58, 30: 29, 0: 1}[rounding]») // 60)
«% else %»
        return max(1, (length // MINUTE + «rounding») // 60)
«% endif %»

    def _pieces(self, stay):
        start = stay.entered
«% if period != "whole_stay" %»
        cut = start«".replace(hour=0, minute=0)" if period == "calendar_day" else ""» + timedelta(days=1)
        while cut < stay.left:
            yield cut - start
            start, cut = cut, cut + timedelta(days=1)
«% endif %»
        yield stay.left - start
