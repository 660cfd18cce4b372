"""Replays a list of faults on the simulated network, and prints each change of command."""

import argparse
import json
import sys
from pathlib import Path

from barrage.network import Network
from barrage.site import Site


def play(site, steps):
    """Yields (tick, the controllers that may command) whenever that changes."""
    network, before = Network(site), None
    for step in steps:
        arguments = {key: value for key, value in step.items() if key != "do"}
        if step["do"] == "resign":
            for name in network.commanders():
                network.nodes[name].resign(network.now)
        elif step["do"] == "echo":
            network.echo = step["on"]
        elif step["do"] != "run":
            getattr(network, step["do"])(**arguments)
        for _ in range(step.get("ticks", 0)):
            network.run(1)
            if network.commanders() != before:
                before = network.commanders()
                yield network.now, before


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("drill", type=Path)
    parser.add_argument("--site", type=Path, default=Path("site.json"))
    args = parser.parse_args()
    site = Site.from_json(json.loads(args.site.read_text()))
    clashes = 0
    for tick, commanders in play(site, json.loads(args.drill.read_text())):
        clashes += len(commanders) > 1
        print(f"{tick:5}  {' AND '.join(commanders) or '(nobody)'}")
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())
