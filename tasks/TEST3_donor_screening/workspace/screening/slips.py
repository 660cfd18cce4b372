import textwrap

WIDTH = 32
ADVICE = {
    "AGE": "You are outside our age range.",
    "INTERVAL": "It is too soon after your last donation.",
    "YEARLY": "You have given all that we may take for now.",
    "HAEMOGLOBIN": "Your iron level is low today. Please tell your doctor.",
    "TATTOO": "We have to wait a while after a tattoo.",
}


def slip(number, day, found):
    lines = ["«county|upper» BLOOD SERVICE", f"{number}  {day:%d %b %Y}", ""]
    if not found:
        return [*lines, "Please take a seat."]
    lines.append("We cannot take blood today.")
    for code, advice in ADVICE.items():
        if code in found:
            lines += textwrap.wrap(advice, WIDTH, initial_indent="- ", subsequent_indent="  ")
    return [*lines, "Thank you for coming."]


def tally(session):
    """For the driver's log at the end of the day."""
    lines = [f"Units collected: {len(session.given)}"]
    for code, count in session.deferrals.most_common():
        lines.append(f"Deferred, {code.lower()}: {count}")
    if left := len(session.waiting) + len(session.giving):
        lines.append(f"Not finished: {left}")
    return lines
