import sys
import time
from pathlib import Path

from snow.cdn import PurgeQueue
from snow.runs import Runs
from snow.site import Site

runs = Runs.from_csv(Path(__file__).parent.parent / "data/runs.csv")
site = Site(runs, time.time, PurgeQueue().add)
status, body = site.respond(sys.argv[1] if sys.argv[1:] else "/")
print(body)
sys.exit(status != 200)
