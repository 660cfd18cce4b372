"""The status panel in the mess room."""


def panel(outbox):
    urgent = sum(message.urgent for message in outbox.waiting)
    lines = [f"{len(outbox.waiting)} waiting" + (f" ({urgent} URGENT)" if urgent else "")]
    if outbox.sent:
        number, message = outbox.sent[-1]
        lines.append(f"last sent: #{number} {message.text[:20]}")
    if outbox.dead:
        lines.append(f"{len(outbox.dead)} set aside")
    if outbox.alarm is not None:
        lines.append(f"MODEM ERROR {outbox.alarm}: tell «leader»")
    return lines
