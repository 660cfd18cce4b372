import argparse
import sys
from datetime import date

from register.app import Fill, Refused, Register
from register.database import connect


def parser():
    top = argparse.ArgumentParser(prog="register")
    top.add_argument("database")
    commands = top.add_subparsers(dest="command", required=True)
    cylinder = commands.add_parser("cylinder", help="add one, or change its details")
    cylinder.add_argument("serial")
    cylinder.add_argument("owner")
    cylinder.add_argument("rated_bar", type=int)
    cylinder.add_argument("--o2-clean", action="store_true")
    test = commands.add_parser("test", help="copy in a test certificate")
    test.add_argument("serial")
    test.add_argument("day", type=date.fromisoformat)
    test.add_argument("result", choices=["pass", "fail"])
    rack = commands.add_parser("rack", help="log today's air fills")
    rack.add_argument("bar", type=int)
    rack.add_argument("serials", nargs="+")
    commands.add_parser("history").add_argument("serial")
    commands.add_parser("dues").add_argument("year", type=int)
    return top


def run(register, args):
    """The rows to print."""
    match args.command:
        case "cylinder":
            register.add_cylinder(args.serial, args.owner, args.rated_bar, args.o2_clean)
        case "test":
            register.add_test(args.serial, args.day.isoformat(), args.result == "pass")
        case "rack":
            today = date.today().isoformat()
            return register.fill_rack([Fill(serial, today, args.bar) for serial in args.serials])
        case "history":
            return register.history(args.serial)
        case "dues":
            return register.dues(args.year)
    return []


if __name__ == "__main__":
    args = parser().parse_args()
    try:
        for row in run(Register(connect(args.database)), args):
            print(*row, sep="\t")
    except Refused as refusal:
        sys.exit(f"Refused: {refusal.code}")
