import argparse
import sys
from pathlib import Path

from subs import legibility, srt
from subs.retime import retime


def main():
    parser = argparse.ArgumentParser(description="Shift a film's subtitles for the booth.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--offset-ms", type=int, default=0)
    options = parser.parse_args()
    try:
        cues = retime(srt.loads(options.file.read_text("utf-8-sig")), options.offset_ms)
    except (OSError, ValueError) as error:
        sys.exit(f"{options.file}: {error}")
    for warning in legibility.warnings(cues):
        print(warning, file=sys.stderr)
    sys.stdout.write(srt.dumps(cues))


if __name__ == "__main__":
    main()
