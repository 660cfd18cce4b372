from dataclasses import dataclass
from datetime import date, timedelta

CARD_HOLDS = 6000
BATTERY_LASTS = timedelta(days=70)


@dataclass(frozen=True)
class Camera:
    name: str
    serviced: date
    pictures_a_day: float


def due(camera):
    """When its card fills or its battery dies, whichever is sooner."""
    lasts = BATTERY_LASTS
    if camera.pictures_a_day:
        lasts = min(lasts, timedelta(days=CARD_HOLDS // camera.pictures_a_day))
    return camera.serviced + lasts


def next_round(cameras, today, days_between_rounds=14):
    """Those that will not last until the round after this one, the most urgent first."""
    horizon = today + timedelta(days=days_between_rounds)
    return [camera.name for camera in sorted(cameras, key=due) if due(camera) <= horizon]
