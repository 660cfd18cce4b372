"""Reports as the operators type them.

IN 12 Portage 1/14:05       a team passes a checkpoint, on day 1 at 14:05 race time
VOID 12 1/14:05             that report was a mistake
VET A7731 Lee drop 1/14:20  a vet's verdict on a dog
PEN 12 Portage 30           a penalty in minutes
"""

import re
import sqlite3

from race.db import team


def minutes(text):
    match = re.fullmatch(r"(\d+)/([01]\d|2[0-3]):([0-5]\d)", text)
    if not match:
        raise ValueError(f"{text} is not a time such as 1/14:05")
    day, hour, minute = map(int, match.groups())
    return (day * 24 + hour) * 60 + minute


def _statement(db, words):
    match words:
        case ["IN", bib, checkpoint, time]:
            values = team(db, int(bib))["bib"], checkpoint, minutes(time)
            return "INSERT INTO passages (bib, checkpoint, at) VALUES (?, ?, ?)", values
        case ["VOID", bib, time]:
            return "UPDATE passages SET voided = 1 WHERE bib = ? AND at = ?", (bib, minutes(time))
        case ["VET", chip, vet, verdict, time]:
            values = chip, vet, verdict, minutes(time)
            return "INSERT INTO vet_checks (chip, vet, verdict, at) VALUES (?, ?, ?, ?)", values
        case ["PEN", bib, checkpoint, length]:
            values = team(db, int(bib))["bib"], checkpoint, int(length)
            return "INSERT INTO penalties (bib, checkpoint, minutes) VALUES (?, ?, ?)", values
    raise ValueError("say again: a report starts with IN, VOID, VET or PEN")


def enter(db, line):
    try:
        with db:
            changed = db.execute(*_statement(db, line.split())).rowcount
    except sqlite3.IntegrityError as error:
        raise ValueError(f"say again: {error}") from error
    if not changed:
        raise ValueError("there is no such report to void")
