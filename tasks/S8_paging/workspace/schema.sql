CREATE TABLE recordings (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    title       TEXT NOT NULL,
    recorded_on TEXT,     -- ISO. NULL if the tape box does not say.
    minutes     INTEGER,  -- NULL until the tape is digitised.
    restricted  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE tags (
    recording_id INTEGER NOT NULL REFERENCES recordings (id) ON DELETE CASCADE,
    topic        TEXT NOT NULL,
    PRIMARY KEY (recording_id, topic)
);

CREATE INDEX recordings_by_date ON recordings (recorded_on, id);
CREATE INDEX recordings_by_length ON recordings (minutes, id);
CREATE INDEX tags_by_topic ON tags (topic);
