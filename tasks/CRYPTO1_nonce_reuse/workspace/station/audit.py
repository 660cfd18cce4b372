"""Looks for repeated nonces in the satellite provider's log. Needs no key.

Usage: python3 -m station.audit LOG
Each line of the log has a time, a modem's serial number and a frame in hex.
"""

import sys
from collections import defaultdict

from station import frames


def repeats(lines):
    """For each key id and nonce under which frames differ, when and from where they came."""
    uses = defaultdict(dict)
    for line in lines:
        time, modem, text = line.split()
        frame = frames.split(bytes.fromhex(text))
        # A frame that is sent twice is harmless.
        uses[frame.key_id, frame.nonce].setdefault(frame.sealed, (time, modem))
    return {use: list(seen.values()) for use, seen in uses.items() if len(seen) > 1}


def main(path):
    with open(path) as log:
        found = repeats(line for line in log if line.strip())
    for (key_id, nonce), sightings in sorted(found.items()):
        print(f"key {key_id}, nonce {nonce.hex()}:")
        for time, modem in sightings:
            print(f"  {time} from {modem}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
