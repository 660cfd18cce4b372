"""Plays a rollout of 9.0. A night is the reports that arrive, and ends with a review."""

from lamps.fleet import Fleet, Lamp
from lamps.rollout import Rollout, RolloutError
from lamps.telemetry import Report, Telemetry
from lamps.waves import plan_waves


def play(lamps, percents, nights):
    fleet, telemetry = Fleet([Lamp(**lamp) for lamp in lamps], golden="2.0"), Telemetry()
    try:
        rollout = Rollout(fleet, telemetry, "9.0", percents)
    except RolloutError:
        return "refused"
    waves = plan_waves(fleet.lamps(), "9.0", percents)
    rollout.start(100)
    states = [rollout.state]
    for night, reports in enumerate(nights, 2):
        for report in reports:
            telemetry.receive(Report(*report))
        states.append(rollout.review(100 * night))
    return {
        "waves": waves,
        "sizes": [len(wave) for wave in waves],
        "states": states,
        "flashed": [f"{f.lamp_id}@{f.at}" for f in fleet.outbox if f.version == "9.0"],
        "reverted": [f.lamp_id for f in fleet.outbox if f.version != "9.0"],
        "reverted_to": [f.version for f in fleet.outbox if f.version != "9.0"],
    }
