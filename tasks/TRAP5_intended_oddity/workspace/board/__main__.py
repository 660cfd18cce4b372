import json
import sys
from pathlib import Path

from board.feed import read_feed, seconds
from board.layout import lines

if len(sys.argv) != 3:
    sys.exit("usage: python3 -m board FEED.json HH:MM:SS")
trains = read_feed(json.loads(Path(sys.argv[1]).read_text()))
for line in lines(trains, seconds(sys.argv[2])):
    print(f"|{line}|")
