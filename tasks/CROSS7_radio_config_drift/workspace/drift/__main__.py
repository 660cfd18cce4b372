import argparse
import shlex
import sys
from datetime import date
from pathlib import Path

import encoder.launch
import playout.launch
import transmitter.launch
from drift.mend import mend
from drift.survey import survey


def main():
    parser = argparse.ArgumentParser(description="Compare the air chain's shared settings.")
    parser.add_argument("folder", type=Path)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--mend", action="store_true")
    action.add_argument("--commands", action="store_true")
    options = parser.parse_args()
    if not options.folder.is_dir():
        parser.error(f"{options.folder} is not a folder")
    if options.commands:
        for program in (playout, encoder, transmitter):
            print(shlex.join(program.launch.command(options.folder)))
        return 0
    findings = (mend if options.mend else survey)(options.folder, date.today())
    verb = "is now" if options.mend else "should be"
    for f in findings:
        print(f"{f.program}: {f.setting} was {f.found!r}, and {verb} {f.wanted!r}")
    return 1 if findings and not options.mend else 0


if __name__ == "__main__":
    sys.exit(main())
