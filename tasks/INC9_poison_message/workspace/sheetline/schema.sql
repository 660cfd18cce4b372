CREATE TABLE IF NOT EXISTS messages (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    folder TEXT NOT NULL,
    body   TEXT NOT NULL,
    put_at INTEGER NOT NULL,
    state  TEXT NOT NULL DEFAULT 'ready' CHECK (state IN ('ready', 'done', 'dead')),
«% block columns %»
«% endblock %»
    reason TEXT
);

CREATE INDEX IF NOT EXISTS messages_by_state ON messages (state, id);
