"""Looks into the queue, for curators."""

import argparse
import sqlite3
import sys
import time

from sheetline.errors import QueueError
from sheetline.queue import Queue

parser = argparse.ArgumentParser(prog="sheetline", description=__doc__)
parser.add_argument("database")
commands = parser.add_subparsers(dest="command", required=True)
commands.add_parser("status")
commands.add_parser("dead")
commands.add_parser("revive").add_argument("id", type=int)
args = parser.parse_args()

queue = Queue(sqlite3.connect(args.database))
if args.command == "status":
    for state, count in sorted(queue.counts().items()):
        print(f"{state:6}{count:8}")
elif args.command == "dead":
    for message in queue.dead():
        print("{id:8}  {folder:24}{reason}".format(**message))
else:
    try:
        print(f"queued as {queue.revive(args.id, int(time.time()))}")
    except QueueError as error:
        sys.exit(str(error))
