import argparse
from pathlib import Path

from box.bout import Bout, BoutError
from box.detector import Detector
from box.display import lines
from box.formats import FORMATS


def events(log):
    """The log's events, with contacts turned into touches."""
    detector = Detector()
    for line in filter(str.strip, log.splitlines()):
        at, event, *side = line.split()
        if touch := detector.poll(int(at)):
            yield "touch", *touch
        if event == "contact":
            detector.contact(side[0], int(at))
        else:
            yield event, int(at), *side


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("log", type=Path)
    parser.add_argument("--format", choices=FORMATS, default="pool")
    arguments = parser.parse_args()
    bout = Bout(FORMATS[arguments.format])
    for event in events(arguments.log.read_text()):
        print(*event)
        try:
            bout.handle(*event)
        except BoutError as error:
            print("!", error)
        print(*lines(bout.view()), sep="\n")


if __name__ == "__main__":
    main()
