from collections import defaultdict

from sessions.fees import fee


def _row(label, cents):
    return f"    {label:<16}{cents // 100:>6}.{cents % 100:02}"


def heading(session):
    hours, minutes = divmod(session.hours.minutes, 60)
    length = "cancelled" if session.cancelled_on else f"{hours} h {minutes:02}"
    return f"  {session.day} {session.title} ({length})"


def payslips(diary):
    """The lines of each player's slip."""
    slips, totals = {}, defaultdict(int)
    for session in sorted(diary, key=lambda session: (session.day, session.hours.start)):
        for player in session.players:
            lines = fee(session, player)
            slip = slips.setdefault(player.name, [player.name])
            slip += [heading(session), *(_row(*line) for line in lines.items())]
            totals[player.name] += sum(lines.values())
    return {name: [*slip, _row("TOTAL", totals[name])] for name, slip in sorted(slips.items())}
