import argparse
import sys
from datetime import date
from pathlib import Path

from books import journal, reminders, report, statement
from books.ledger import LedgerError, read_ledger
from books.reconcile import reconcile


def main():
    parser = argparse.ArgumentParser(prog="books")
    parser.add_argument("folder", type=Path)
    parser.add_argument("through", type=date.fromisoformat)
    parser.add_argument("--journal", action="store_true")
    parser.add_argument("--reminders", action="store_true")
    options = parser.parse_args()
    try:
        ledger = read_ledger(options.folder)
        files = sorted(options.folder.glob("statements/*.sta"))
        lines = [line for file in files for line in statement.parse(file.read_text())]
    except (LedgerError, statement.StatementError) as error:
        sys.exit(f"error: {error}")
    result = reconcile(ledger, lines, options.through)
    if options.journal:
        journal.write(result, sys.stdout)
    elif options.reminders:
        print("\n\n".join(reminders.letters(ledger, result, options.through)))
    else:
        print("\n".join(report.summary(ledger, result, options.through)))


if __name__ == "__main__":
    main()
