"""Runs a file of assays against the lock table alone, with no instrument moving."""

import argparse
import json
from pathlib import Path

from track.bench import Bench
from track.locks import LockTable
from track.runner import run_assays

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("assays", type=Path)
parser.add_argument("--bench", type=Path, default=Path("bench.json"))
args = parser.parse_args()

table = LockTable(Bench(json.loads(args.bench.read_text())))
for minute, name, news in run_assays(table, json.loads(args.assays.read_text())):
    print(f"{minute:4}  {name:16} {news}")
