def _time_of_day(seconds):
    return f"{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def printout(logbook):
    """The log as it is filed with the police after a call-out."""
    settled = set(logbook.settled())
    lines = [f"Log of the handset {logbook.name}", ""]
    for entry in logbook.entries():
        tick = "*" if entry.id in settled else " "
        answer = f" (re {entry.re})" if entry.re else ""
        lines.append(f"{tick} {_time_of_day(entry.stamp[0])} {entry.id}{answer}: {entry.text}")
    lines.append("")
    lines += [f"{name}: {condition}" for name, condition in logbook.casualties()]
    return "\n".join(lines)
