import argparse
import sys
from pathlib import Path

from survey.book import read_book
from survey.output import plan, summary

parser = argparse.ArgumentParser(prog="survey")
parser.add_argument("command", choices=["summary", "plan"])
parser.add_argument("book", type=Path)
arguments = parser.parse_args()

book = read_book(arguments.book.read_text())
for number in book.bad_lines:
    print(f"{arguments.book}:{number}: bad line", file=sys.stderr)
print(summary(book) if arguments.command == "summary" else plan(book))
