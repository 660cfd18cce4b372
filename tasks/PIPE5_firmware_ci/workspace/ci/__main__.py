import argparse
import sys
from pathlib import Path

import yaml

from ci.diagram import mermaid
from ci.estimate import wall_minutes
from ci.patterns import matches_any
from ci.pipeline import load
from ci.planner import plan
from ci.push import Push, read_changes

parser = argparse.ArgumentParser(prog="ci")
parser.add_argument("--explain", metavar="FILE", help="name the jobs whose patterns match it")
parser.add_argument("--branch", default="main")
parser.add_argument("--label", action="append", default=[])
parser.add_argument("--cached", action="append", default=[], metavar="JOB")
parser.add_argument("--draft", action="store_true")
parser.add_argument("--full", action="store_true")
parser.add_argument("--diagram", metavar="FILE")
options = parser.parse_args()
pipeline = load(yaml.safe_load(Path("pipeline.yaml").read_text()))

if options.explain:
    print(*(job.name for job in pipeline.jobs.values() if matches_any(job.paths, options.explain)))
else:
    changes = read_changes(sys.stdin.read())
    push = Push(changes, options.branch, options.label, options.cached, options.draft, options.full)
    result = plan(pipeline, push)
    print(yaml.safe_dump({**result, "minutes": wall_minutes(pipeline, result["run"], runners=2)}))
    if options.diagram:
        Path(options.diagram).write_text(mermaid(pipeline, result))
