import sqlite3
from pathlib import Path

from sheetline import MAX_STRIKES
from sheetline.errors import QueueError


class Queue:
    def __init__(self, connection):
        self._db = connection
        self._db.row_factory = sqlite3.Row
        self._db.executescript(Path(__file__).with_name("schema.sql").read_text())

    def counts(self):
        return dict(map(tuple, self._db.execute("SELECT state, count(*) FROM messages GROUP BY 1")))

    def dead(self):
        query = "SELECT id, folder, reason FROM messages WHERE state = 'dead' ORDER BY id"
        return [dict(row) for row in self._db.execute(query)]

    def _insert(self, folder, body, now):
        with self._db:
            query = "INSERT INTO messages (folder, body, put_at) VALUES (?, ?, ?)"
            return self._db.execute(query, (folder, body, now)).lastrowid

«% block queue %»
    def put(self, folder, body, now):
        """Returns the message's id."""
        return self._insert(folder, body, now)

    def head(self):
        query = "SELECT * FROM messages WHERE state = 'ready' ORDER BY id LIMIT 1"
        return self._db.execute(query).fetchone()

    def finish(self, id):
        with self._db:
            self._db.execute("UPDATE messages SET state = 'done' WHERE id = ?", (id,))

    def revive(self, id, now):
        raise QueueError(f"message {id} is not dead")
«% endblock %»
