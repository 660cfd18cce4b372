"""Answers "why is that on the kiosk at all?". Usage: python3 -m watch.why LOCK PACKAGE"""

import json
import sys
from pathlib import Path

from watch.kiosks import Kiosk, split


def chains(kiosk, package):
    """For each installed version of the package, a shortest chain of pins that brings it in."""
    pending, found = [[root] for root in kiosk.runtime + kiosk.tooling], {}
    for chain in pending:
        if chain[-1] not in found:
            found[chain[-1]] = chain
            pending += [[*chain, pin] for pin in kiosk.needs[chain[-1]]]
    return [chain for pin, chain in found.items() if split(pin)[0] == package]


if __name__ == "__main__":
    lock = Kiosk.from_json(json.loads(Path(sys.argv[1]).read_text()))
    for chain in chains(lock, sys.argv[2]):
        print(" > ".join(chain))
