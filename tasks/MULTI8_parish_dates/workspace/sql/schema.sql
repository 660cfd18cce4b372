CREATE TABLE IF NOT EXISTS entry (
    id       INTEGER PRIMARY KEY,
    volume   TEXT NOT NULL,
    kind     TEXT NOT NULL CHECK (kind IN ('baptism', 'marriage', 'burial')),
    person   INTEGER NOT NULL,
    name     TEXT NOT NULL,
    written  TEXT NOT NULL,
    earliest TEXT,
    latest   TEXT,
    CHECK ((earliest IS NULL) = (latest IS NULL) AND earliest <= latest)
);

CREATE INDEX IF NOT EXISTS entry_by_person ON entry (person, kind);
