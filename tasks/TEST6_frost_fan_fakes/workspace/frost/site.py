import json
from dataclasses import dataclass
from pathlib import Path

from frost.devices import Anemometer, Fan, Pager, Probe


@dataclass(frozen=True)
class Site:
    probes: list
    anemometer: Anemometer
    fan: Fan
    pager: Pager
    log: Path


def load(path):
    settings = json.loads(Path(path).read_text())
    if not settings["probes"]:
        raise ValueError(f"{path} lists no probes")
    probes = [
        Probe(Path(settings["bus"], probe["id"], "w1_slave"), probe["offset"])
        for probe in settings["probes"].values()
    ]
    return Site(
        probes,
        Anemometer(settings["anemometer"]),
        Fan(settings["contactor"]),
        Pager(settings["outbox"], settings["grower"]),
        Path(settings["log"]),
    )
