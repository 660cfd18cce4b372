"""Brings a database up to a numbered migration. The number is kept in `user_version`."""

import argparse
import sqlite3
import sys
from pathlib import Path

FOLDER = Path(__file__).parent / "migrations"


def pending(connection, target):
    [(current,)] = connection.execute("PRAGMA user_version")
    for path in sorted(FOLDER.glob("*.sql")):
        number = int(path.name.partition("_")[0])
        if current < number <= target:
            yield number, path


def apply(connection, number, path):
    """All of a script or none of it. Scripts hold no BEGIN or COMMIT of their own."""
    script = f"BEGIN;\n{path.read_text()}\n;PRAGMA user_version = {number};\nCOMMIT;"
    try:
        connection.executescript(script)
    except sqlite3.Error:
        connection.rollback()
        raise


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database")
    parser.add_argument("--to", type=int, required=True, help="the last migration to apply")
    arguments = parser.parse_args()
    connection = sqlite3.connect(arguments.database, isolation_level=None)
    for number, path in pending(connection, arguments.to):
        try:
            apply(connection, number, path)
        except sqlite3.Error as error:
            sys.exit(f"{path.name}: {error}")
        print("applied", path.name)


if __name__ == "__main__":
    main()
