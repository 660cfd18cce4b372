import argparse

from studbook import connect, create
from studbook.pedigree import chart, inbreeding

parser = argparse.ArgumentParser(prog="studbook")
commands = parser.add_subparsers(dest="command", required=True)
commands.add_parser("new").add_argument("database")
pedigree = commands.add_parser("pedigree")
pedigree.add_argument("database")
pedigree.add_argument("pony", type=int)
arguments = parser.parse_args()

if arguments.command == "new":
    create(arguments.database)
else:
    db = connect(arguments.database)
    print("\n".join(chart(db, arguments.pony)))
    print(f"Inbreeding: {inbreeding(db, arguments.pony):.1%}")
