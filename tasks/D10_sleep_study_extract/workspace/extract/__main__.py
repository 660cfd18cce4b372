import argparse
import os
import sys
from datetime import date
from pathlib import Path

from extract import profile, register, release
from extract.build import build
from extract.source import SourceError, read_source
from extract.study import StudyError, read_study


def main():
    parser = argparse.ArgumentParser(prog="extract")
    parser.add_argument("data", type=Path)
    parser.add_argument("study", type=Path)
    parser.add_argument("target", type=Path)
    parser.add_argument("--register", type=Path, default=Path("register.jsonl"))
    options = parser.parse_args()
    if not (secret := os.environ.get("EXTRACT_SECRET")):
        sys.exit("error: EXTRACT_SECRET is not set")
    try:
        study = read_study(options.study)
        extract = build(read_source(options.data), study, secret)
        manifest = release.write(extract, study, options.target)
    except (SourceError, StudyError, FileExistsError) as error:
        sys.exit(f"error: {error}")
    register.record(options.register, study, manifest, date.today())
    print("\n".join(profile.describe(extract)))


if __name__ == "__main__":
    main()
