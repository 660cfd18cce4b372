«% extends "workspace/sheetline/queue.py" %»
«% block queue %»
    def put(self, folder, body, now):
        """Returns the message's id."""
«% if twin != "tried" %»
        if twin := self._first("state = 'dead' AND body = ?", body):
«% if twin == "dropped" %»
            return twin["id"]
«% else %»
            id = self._insert(folder, body, now)
            self.update(id, state="dead", reason="duplicate")
            return id
«% endif %»
«% endif %»
        return self._insert(folder, body, now)

    def head(self, now):
        if self._first("pauses_all AND not_before > ?", now):
            return None
«% if folder == "free" %»
        return self._first("state = 'ready' AND not_before <= ?", now)
«% else %»
        return self._first(
            """state = 'ready' AND not_before <= ? AND NOT EXISTS (
                SELECT 1 FROM messages e WHERE e.folder = m.folder AND e.id < m.id AND e.state «"= 'ready'" if folder == "waits" else "!= 'done'"»
            )""",
            now,
        )
«% endif %»

    def interrupted(self):
        return self._first("in_handler")

    def update(self, id, **columns):
        settings = ", ".join(f"{name} = ?" for name in columns)
        with self._db:
            self._db.execute(f"UPDATE messages SET {settings} WHERE id = ?", (*columns.values(), id))

    def revive(self, id, now):
        message = self._first("id = ? AND state = 'dead'", id)
        if not message:
            raise QueueError(f"message {id} is not dead")
«% if revive == "at_the_back" %»
        self._db.execute("DELETE FROM messages WHERE id = ?", (id,))
        return self._insert(message["folder"], message["body"], now)
«% else %»
        strikes = «0 if revive == "fresh" else "MAX_STRIKES - 1"»
        self.update(id, state="ready", reason=None, strikes=strikes, crashes=0, not_before=0, last_error=None)
        return id
«% endif %»

    def _first(self, condition, *values):
        query = f"SELECT * FROM messages m WHERE {condition} ORDER BY id LIMIT 1"
        return self._db.execute(query, values).fetchone()
«% endblock %»
