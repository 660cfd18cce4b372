from datetime import datetime, time, timedelta


def _clock(moment, day):
    return moment.strftime("%H:%M") if moment.date() == day else "..."


def board(diary, day):
    """The lines of the screen for one day."""
    morning = datetime.combine(day, time.min)
    lines = [day.strftime("%A %d %B")]
    for booking in diary.bookings():
        request = booking.request
        if request.end <= morning or request.start >= morning + timedelta(days=1):
            continue
        hours = f"{_clock(request.start, day)}-{_clock(request.end, day)}"
        marks = ("!" if request.urgent else "") + ("~" if request.livestock else "")
        lines.append(f"{hours:<12}{booking.tank:<12}{request.owner} {marks}".rstrip())
    return lines if len(lines) > 1 else [*lines, "All tanks are free"]
