"""Plays timed steps. A token's label is its worker, its device and a number, as in `aX1`."""

from pollbook.sessions import SessionError, Sessions
from pollbook.staff import Staff


def play(steps):
    staff, now, tokens, seen = Staff(rounds=1), steps[0][0], {}, []
    staff.appoint("a", "pw", presiding=True)
    staff.appoint("b", "pw")
    sessions = Sessions(staff, lambda: now)
    for now, action, label, *more in steps:
        token, device, result = tokens.get(label, "none"), label[1], "ok"
        try:
            if action == "in":
                tokens[label] = sessions.sign_in(label[0], *more or ["pw"], device)
            elif action == "out":
                sessions.sign_out(token)
            elif action == "elevate":
                tokens[more[0]] = sessions.elevate(token, device, "pw")
            elif action == "change":
                sessions.change_password(token, device, "pw", "new")
            else:
                result = sessions.check(token, *more or [device], action)[1]
        except SessionError:
            result = "refused"
        seen.append(result)
    return seen
