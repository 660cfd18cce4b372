format_version: 1
label: model-labelled
seed: 1
rules:
  hopeless: unreadable
  crash: second
  folder: waits_even_for_dead
  outage: that_sheet
  twin: buried
  revive: at_the_back
executable: []
patch:
  sheetline/queue.py: |
    import sqlite3
    from pathlib import Path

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

        def _insert(self, folder, body, now, state="ready", reason=None):
            query = "INSERT INTO messages (folder, body, put_at, state, reason) VALUES (?, ?, ?, ?, ?)"
            return self._db.execute(query, (folder, body, now, state, reason)).lastrowid

        def put(self, folder, body, now):
            """Returns the message's id."""
            with self._db:
                if self._db.execute("SELECT 1 FROM messages WHERE state = 'dead' AND body = ?", (body,)).fetchone():
                    return self._insert(folder, body, now, "dead", "duplicate")
                return self._insert(folder, body, now)

        def head(self, now=float("inf")):
            query = """SELECT * FROM messages WHERE state = 'ready' AND (due IS NULL OR due <= ?)
                AND id IN (SELECT min(id) FROM messages WHERE state <> 'done' GROUP BY folder) ORDER BY id LIMIT 1"""
            return self._db.execute(query, (now,)).fetchone()

        def update(self, id, **columns):
            columns = {"running": 0, **columns}
            with self._db:
                names = ", ".join(f"{name} = ?" for name in columns)
                self._db.execute(f"UPDATE messages SET {names} WHERE id = ?", (*columns.values(), id))

        def note_crashes(self):
            with self._db:
                self._db.execute("UPDATE messages SET state = 'dead', reason = 'crashed' WHERE running AND crashes >= 1")
                self._db.execute("UPDATE messages SET crashes = crashes + 1, running = 0 WHERE running")

        def finish(self, id):
            self.update(id, state="done")

        def revive(self, id, now):
            with self._db:
                row = self._db.execute("SELECT * FROM messages WHERE id = ? AND state = 'dead'", (id,)).fetchone()
                if row is None:
                    raise QueueError(f"message {id} is not dead")
                self._db.execute("DELETE FROM messages WHERE id = ?", (id,))
                return self._insert(row["folder"], row["body"], now)
  sheetline/schema.sql: |
    CREATE TABLE IF NOT EXISTS messages (
        id     INTEGER PRIMARY KEY AUTOINCREMENT,
        folder TEXT NOT NULL,
        body   TEXT NOT NULL,
        put_at INTEGER NOT NULL,
        state  TEXT NOT NULL DEFAULT 'ready' CHECK (state IN ('ready', 'done', 'dead')),
        reason TEXT,
        strikes INTEGER NOT NULL DEFAULT 0,
        crashes INTEGER NOT NULL DEFAULT 0,
        running INTEGER NOT NULL DEFAULT 0,
        due INTEGER
    );

    CREATE INDEX IF NOT EXISTS messages_by_state ON messages (state, id);
  sheetline/worker.py: |
    import json
    import logging

    from sheetline import MAX_STRIKES, RETRY_SECONDS
    from sheetline.errors import ServiceDown, Unreadable

    log = logging.getLogger(__name__)


    class Worker:
        def __init__(self, queue, handler):
            self._queue = queue
            self._handler = handler

        def step(self, now):
            """Deals with one message. False if there was nothing to do."""
            self._queue.note_crashes()
            message = self._queue.head(now)
            if message is None:
                return False
            id, strikes = message["id"], message["strikes"] + 1
            try:
                sheet = json.loads(message["body"])
            except (ValueError, RecursionError):
                sheet = None
            if not isinstance(sheet, dict):
                self._queue.update(id, state="dead", reason="malformed")
                return True
            self._queue.update(id, running=1)
            try:
                self._handler(sheet)
            except ServiceDown:
                self._queue.update(id, due=now + RETRY_SECONDS)
            except Exception as error:
                log.exception("message %s failed", id)
                if isinstance(error, Unreadable) or strikes >= MAX_STRIKES:
                    self._queue.update(id, state="dead", reason=type(error).__name__)
                else:
                    self._queue.update(id, strikes=strikes, due=now + RETRY_SECONDS)
            else:
                self._queue.finish(message["id"])
            return True

        def run(self, clock, sleep):
            while True:
                if not self.step(clock()):
                    sleep(2)
