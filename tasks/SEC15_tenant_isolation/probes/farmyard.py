"""Plays steps on a new service. A step is a request, `day`, `jobs` or `sql`. Errors give their status."""

from herd import base
from herd.service import Service


def play(tables, steps):
    db, today, seen = base.create(), "2025-04-10", []
    for table, rows in tables.items():
        for row in rows:
            db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
    db.commit()
    service = Service(db, lambda: today)
    for who, line, body in steps:
        result = None
        if who == "day":
            today = line
        elif who == "jobs":
            service.run_jobs()
        elif who == "sql":
            with db:
                result = [list(row) for row in db.execute(line)]
        else:
            user, _, farm = who.partition("@")
            status, answer = service.handle(user, *line.split(), {"x-farm": farm} if farm else {}, body)
            result = answer if status == 200 else status
            if status != 200 and "Farm of" in str(answer):
                result = f"{status}, naming a farm"
        seen.append(result)
    return seen
