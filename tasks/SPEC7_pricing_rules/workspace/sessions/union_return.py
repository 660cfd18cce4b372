"""The monthly return to the union: every engagement, and the pension due on it."""

import csv

from sessions.fees import fee

PENSION_PER_CENT = 8


def engagements(diary, year, month):
    for session in diary:
        if (session.day.year, session.day.month) != (year, month):
            continue
        for player in session.players:
            lines = fee(session, player)
            earned = sum(lines.values()) - lines.get("porterage", 0)  # That is an expense.
            if earned:
                yield session.day, session.title, player.name, earned


def write_return(diary, year, month, out):
    """Writes CSV, and gives the pension to be paid over."""
    writer = csv.writer(out)
    writer.writerow(["day", "session", "player", "earned", "pension"])
    total = 0
    for *what, earned in sorted(engagements(diary, year, month)):
        pension = earned * PENSION_PER_CENT // 100
        writer.writerow([*what, earned, pension])
        total += pension
    return total
