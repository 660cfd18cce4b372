import sys
from pathlib import Path

from tide.display import write_csv
from tide.frames import FrameError, decode
from tide.stations import load_stations
from tide.stream import split


def main(path):
    stations, frames = load_stations(), []
    for raw in split(Path(path).read_bytes()):
        try:
            frames.append(decode(raw, stations))
        except FrameError as error:
            print(f"skipped {raw.hex()}: {error}", file=sys.stderr)
    write_csv(frames, stations, sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
