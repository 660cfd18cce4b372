import json
import sys
from pathlib import Path

from timing.board import render
from timing.event import Event
from timing.reads import parse

if len(sys.argv) != 3:
    sys.exit("usage: python3 -m timing EVENT.json READS.txt")
event = Event.from_json(json.loads(Path(sys.argv[1]).read_text()))
print(render(event, parse(Path(sys.argv[2]).read_text())))
