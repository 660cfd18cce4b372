from sessions.diary import read_session
from sessions.fees import fee
from sessions.payslip import heading


def pay(hours, player, more):
    player = {"name": "P", "instruments": ["violin"]} | player
    entry = {"title": "T", "day": "2025-04-15", "hours": hours, "players": [player]}
    session = read_session(entry | more)
    lines = fee(session, session.players[0])
    return {"lines": lines, "overtime": lines.get("overtime", 0), "heading": heading(session)}
