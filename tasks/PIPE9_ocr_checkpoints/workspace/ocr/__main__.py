import argparse
import sys
from pathlib import Path

from ocr import job, manifest
from ocr.engine import Engine
from ocr.index import Index
from ocr.state import State

parser = argparse.ArgumentParser(prog="ocr")
parser.add_argument("manifest", type=Path)
parser.add_argument("folder", type=Path, help="for the index and the job's state")
parser.add_argument("--limit", type=int, help="the most pages to try tonight")
parser.add_argument("--program", default="recognise")
options = parser.parse_args()

pages = manifest.parse(options.manifest.read_text())
state = State(options.folder)
index = Index(options.folder / "index.db")
try:
    report = job.run(pages, Engine(options.program), index, state, options.limit)
except job.CannotResume as error:
    sys.exit(f"cannot resume: {error}")
print(f"{len(report.read)} read, {len(report.failed)} failed")
print("finished" if report.finished else "more to do")
