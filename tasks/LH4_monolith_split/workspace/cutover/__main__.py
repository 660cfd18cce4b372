import argparse
from datetime import date
from pathlib import Path

from cutover.erase import erase
from cutover.relay import relay
from cutover.split import split
from monolith.app import totals
from storage import ROOT, connect, create

PARTS = ("clinic", "giving")


def rehearse(folder):
    folder.mkdir(parents=True)
    old = create("monolith")
    old.executescript((ROOT / "monolith/sample.sql").read_text())
    clinic, giving = (create(part, folder / f"{part}.db") for part in PARTS)
    split(old, clinic, giving)
    print("before:", totals(old))
    print("after: ", totals(giving))


def main():
    parser = argparse.ArgumentParser(prog="cutover")
    parser.add_argument("command", choices=["rehearse", "relay", "erase"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("email", nargs="?")
    arguments = parser.parse_args()
    if arguments.command == "rehearse":
        return rehearse(arguments.folder)
    clinic, giving = (connect(arguments.folder / f"{part}.db") for part in PARTS)
    if arguments.command == "relay":
        return print(relay(clinic, giving), "applied")
    if not arguments.email:
        parser.error("erase needs an email")
    return erase(clinic, giving, arguments.email, date.today().isoformat())


main()
