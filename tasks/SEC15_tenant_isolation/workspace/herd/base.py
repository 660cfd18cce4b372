import sqlite3
from dataclasses import dataclass
from pathlib import Path


class Refusal(Exception):
    def __init__(self, status, message):
        super().__init__(message)
        self.status = status


def create(path=":memory:"):
    db = sqlite3.connect(path)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    db.executescript(Path(__file__).with_name("schema.sql").read_text())
    return db


@dataclass(frozen=True)
class Call:
    """One request, as the routes see it."""

    db: sqlite3.Connection
    user: str
    farm: str
    today: str
    body: dict

    def rows(self, sql, **values):
        """`:farm`, `:user` and `:today` are bound in every statement."""
        known = {"farm": self.farm, "user": self.user, "today": self.today}
        return [dict(row) for row in self.db.execute(sql, known | values)]

    def one(self, sql, **values):
        found = self.rows(sql, **values)
        if not found:
            raise Refusal(404, "not found")
        return found[0]

    def field(self, name, kind=str):
        if not isinstance(self.body.get(name), kind):
            raise Refusal(400, f"{name} is missing or wrong")
        return self.body[name]
