format_version: 1
label: model-labelled
seed: 1
rules:
  breaks: unpaid
  overtime: second_call
  doubling: tapering
  night: whole_if_most
  stacking: added
  cancelled: working_days
executable: []
patch:
  sessions/fees.py: |
    from datetime import timedelta
    from fractions import Fraction

    from sessions.instruments import INSTRUMENTS

    CALL_FEE = 19200


    def porterage(player):
        return max(INSTRUMENTS[name].porterage for name in player.instruments)


    def fee(session, player):
        """What one player gets for one session, line by line."""
        if session.cancelled_on:
            gap = (session.day - session.cancelled_on).days
            notice = sum((session.day - timedelta(n)).weekday() < 5 for n in range(gap))
            lines = {"cancellation": Fraction(CALL_FEE * (2 if notice < 3 else 1 if notice < 7 else 0), 2)}
        else:
            length = session.hours.minutes
            over = max(0, length - sum(span.minutes for span in session.breaks) - 180)
            overtime = -(-over // 180) * CALL_FEE if over > 60 else Fraction(-(-over // 15) * CALL_FEE, 8)
            night = sum(not 360 <= (session.hours.start + m) % 1440 < 1260 for m in range(length))
            count = len(player.instruments)
            share = 25 * (count > 1) + 10 * max(0, count - 2) + 50 * (2 * night > length) + 20 * player.leader
            premium = (CALL_FEE + overtime) * Fraction(share, 100)
            lines = {"call": CALL_FEE, "overtime": overtime, "premium": premium, "porterage": porterage(player)}
        return {name: cents for name, exact in lines.items() if (cents := (2 * exact + 1) // 2)}
  sessions/model.py: |
    from dataclasses import dataclass
    from datetime import date


    @dataclass(frozen=True)
    class Span:
        start: int
        end: int

        @property
        def minutes(self):
            return (self.end - self.start) % 1440


    @dataclass(frozen=True)
    class Player:
        name: str
        instruments: tuple[str, ...]
        leader: bool = False


    @dataclass(frozen=True)
    class Session:
        title: str
        day: date  # On which it starts.
        hours: Span
        breaks: tuple[Span, ...] = ()
        players: tuple[Player, ...] = ()
        cancelled_on: date | None = None
        rebooked: bool = False
