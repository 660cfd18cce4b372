«% extends "workspace/sessions/fees.py" %»
«% block imports %»
from datetime import timedelta
from fractions import Fraction
from math import ceil, floor, prod

«% endblock %»
«% block fee %»
    if session.cancelled_on:
        lines = {"cancellation": CALL_FEE * _cancellation(session)}
    else:
        overtime = _overtime(session)
        shares = [_doubling(player), _night(session.hours), Fraction(player.leader, 5)]
        premium = «{"added": "sum(shares)", "compounded": "prod(1 + share for share in shares) - 1", "highest": "max(shares)"}[stacking]»
        lines = {"call": CALL_FEE, "overtime": overtime, "premium": (CALL_FEE + overtime) * premium}
        lines["porterage"] = porterage(player)
    rounded = {name: floor(amount + Fraction(1, 2)) for name, amount in lines.items()}
    return {name: cents for name, cents in rounded.items() if cents}


def _overtime(session):
    unpaid = «{"unpaid": "session.breaks", "short_paid": "[span for span in session.breaks if span.minutes > 20]", "first_paid": "session.breaks[1:]"}[breaks]»
    overrun = session.hours.minutes - sum(span.minutes for span in unpaid) - 180
    if overrun <= «10 if overtime == "after_grace" else 0»:
        return 0
«% if overtime == "second_call" %»
    if overrun > 60:
        return CALL_FEE * ceil(overrun / 180)
«% endif %»
    return Fraction(CALL_FEE, 8) * ceil(overrun / 15)


def _doubling(player):
    further = len(«"{INSTRUMENTS[name].family for name in player.instruments}" if doubling == "by_family" else "player.instruments"») - 1
    return «"Fraction(15 + 10 * further, 100) if further else 0" if doubling == "tapering" else "Fraction(further, 4)"»


def _night(hours):
    dark = sum(not 360 <= (hours.start + n) % 1440 < «night_from * 60» for n in range(hours.minutes))
    return «{"minutes": "Fraction(dark, 2 * hours.minutes) if dark else 0", "whole_if_any": "Fraction(dark > 0, 2)", "whole_if_most": "Fraction(2 * dark > hours.minutes, 2)"}[night]»


def _cancellation(session):
    days = [session.day - timedelta(n) for n in range((session.day - session.cancelled_on).days)]
    notice = «"sum(day.weekday() < 5 for day in days)" if cancelled == "working_days" else "len(days)"»
    share = Fraction((notice < 3) + (notice < 7), 2)
    return share«" / (1 + session.rebooked)" if cancelled == "unless_rebooked" else ""»
«% endblock %»
