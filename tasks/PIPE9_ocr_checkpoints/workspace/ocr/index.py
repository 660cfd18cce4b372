import sqlite3


class Index:
    """What is added is held in memory, and is lost unless it is flushed."""

    def __init__(self, path):
        self._db = sqlite3.connect(path)
        self._db.execute("CREATE TABLE IF NOT EXISTS page (id TEXT PRIMARY KEY, text, engine)")
        self._waiting = []

    def add(self, page_id, text, engine_version):
        self._waiting.append((page_id, text, engine_version))

    def flush(self):
        with self._db:
            self._db.executemany("REPLACE INTO page VALUES (?, ?, ?)", self._waiting)
        self._waiting.clear()

    def stored(self):
        return {page_id for (page_id,) in self._db.execute("SELECT id FROM page")}

    def search(self, words):
        query = "SELECT id FROM page WHERE instr(lower(text), lower(?)) ORDER BY id"
        return [page_id for (page_id,) in self._db.execute(query, [words])]
