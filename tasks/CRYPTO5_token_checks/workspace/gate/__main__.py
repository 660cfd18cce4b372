import json
import sys
import time
from pathlib import Path

from gate.bulletin import Bulletin
from gate.manifest import manifest
from gate.turnstile import Turnstile

path, name, places = sys.argv[1:]
turnstile = Turnstile(Bulletin.from_json(json.loads(Path(path).read_text())), name, int(places))
for line in map(str.strip, sys.stdin):
    if line == "SAIL":
        print(manifest(turnstile.sail()))
    else:
        turns, message = turnstile.scan(line, int(time.time()))
        print("OPEN" if turns else "SHUT", message)
