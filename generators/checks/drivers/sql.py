"""Runs in the container: runs SQL scripts on one connection."""

import json
import sqlite3
import sys
from collections.abc import Iterator


def statements(script: str) -> Iterator[str]:
    pending = ""
    for piece in script.split(";"):
        pending += piece + ";"
        if sqlite3.complete_statement(pending):
            yield pending
            pending = ""
    yield pending.removesuffix(";")


def outcome(connection: sqlite3.Connection, script: str) -> dict[str, object]:
    rows = []
    try:
        for statement in statements(script):
            cursor = connection.execute(statement)
            if cursor.description:
                rows = [dict(row) for row in cursor]
    except sqlite3.Error as error:
        return {"raised": [kind.__name__ for kind in type(error).__mro__], "message": str(error)}
    return {"value": rows}


def main() -> None:
    request = json.load(sys.stdin)
    connection = sqlite3.connect(request["database"], isolation_level=None)
    connection.row_factory = sqlite3.Row
    results = [outcome(connection, script) for script in request["scripts"]]
    print(json.dumps(results, default=bytes.hex))


if __name__ == "__main__":
    main()
