"""The door. Type `CARD LEVEL [LEVEL]` as a donor arrives, and `done CARD` as they get up."""

import argparse
import sys
from datetime import date
from pathlib import Path

from screening.register import Register, RegisterError
from screening.session import Session, SessionError
from screening.slips import slip, tally


def obey(session, words):
    match words:
        case []:
            return []
        case ["done", card]:
            session.finish(card.upper())
            return [f"On the beds: {', '.join(sorted(session.giving)) or 'nobody'}"]
        case [card, *levels]:
            found = session.arrive(card, [int(level) for level in levels])
            return slip(card.upper(), session.day, found)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("extract", type=Path)
    parser.add_argument("--beds", type=int, default=3)
    options = parser.parse_args()
    register = Register.from_extract(options.extract.read_text().splitlines())
    session = Session(register, date.today(), options.beds)
    for line in sys.stdin:
        try:
            print(*obey(session, line.split()), sep="\n")
        except (RegisterError, SessionError, ValueError) as error:
            print(f"Not done: {error}")
    print(*tally(session), sep="\n")
    Path(f"upload-{session.day}.csv").write_text("".join(f"{row}\n" for row in session.upload()))


if __name__ == "__main__":
    main()
