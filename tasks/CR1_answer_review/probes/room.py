"""Plays steps on a diary. Times are minutes from a Monday, and owners name the bookings."""

from datetime import datetime, timedelta

from tanks.diary import Diary, NoTank
from tanks.records import Request, Tank

MONDAY = datetime(2025, 9, 1)


def at(minutes):
    return MONDAY + timedelta(minutes=minutes)


def play(litres, steps):
    told, seen, labels = [], [], {}
    tanks = [Tank(name, size) for name, size in zip("ABCD", litres)]
    diary = Diary(tanks, lambda owner, booking_id: told.append([owner, labels[booking_id]]))
    for step in steps:
        try:
            if "cancel" in step:
                [target] = [key for key, label in labels.items() if label == step["cancel"]]
                seen.append([labels[gone] for gone in diary.cancel(target, at(step["now"]))])
                continue
            weeks = step.pop("weeks", None)
            request = Request(**step | {"start": at(step["start"]), "end": at(step["end"])})
            made = [diary.book(request)] if weeks is None else diary.book_weekly(request, weeks)
            for booking in made:
                labels[booking.id] = f"{request.owner}{(booking.request.start - MONDAY).days // 7}"
            seen.append("".join(booking.tank for booking in made))
        except (NoTank, ValueError) as error:
            seen.append(type(error).__name__)
    left = sorted(labels.get(booking.id, "stray") for booking in diary.bookings())
    return {"steps": seen, "left": " ".join(left), "told": told}
