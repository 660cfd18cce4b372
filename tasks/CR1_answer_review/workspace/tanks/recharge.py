from collections import Counter

PENCE_PER_CUBIC_METRE_HOUR = 340


def bill(diary, tanks, first_day, last_day):
    """Pence by owner, for the bookings that start in these days. Rescues are free."""
    litres = {tank.name: tank.litres for tank in tanks}
    litre_minutes = Counter()
    for booking in diary.bookings():
        request = booking.request
        if first_day <= request.start.date() <= last_day and not request.urgent:
            litre_minutes[request.owner] += litres[booking.tank] * booking.minutes
    return {
        owner: used * PENCE_PER_CUBIC_METRE_HOUR // 60_000
        for owner, used in sorted(litre_minutes.items())
    }
