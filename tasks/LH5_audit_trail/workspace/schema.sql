CREATE TABLE session (
    actor TEXT,
    now   INTEGER NOT NULL
);
INSERT INTO session VALUES (NULL, 0);

CREATE TABLE analytes (
    code      TEXT PRIMARY KEY,
    unit      TEXT NOT NULL,
    max_value REAL NOT NULL
);
INSERT INTO analytes VALUES ('lead', 'ug/l', 10), ('nitrate', 'mg/l', 50), ('turbidity', 'NTU', 4);

CREATE TABLE samples (
    id          INTEGER PRIMARY KEY,
    site        TEXT NOT NULL,
    received_at INTEGER NOT NULL
);

CREATE TABLE results (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    sample_id   INTEGER NOT NULL REFERENCES samples (id),
    analyte     TEXT NOT NULL REFERENCES analytes (code),
    value       REAL,  -- NULL when the test gave no reading.
    status      TEXT NOT NULL DEFAULT 'draft' CHECK (status IN ('draft', 'approved')),
    note        TEXT,
    analyst     TEXT NOT NULL,
    measured_at INTEGER NOT NULL,
    UNIQUE (sample_id, analyte)
);

CREATE TABLE history (
    seq       INTEGER PRIMARY KEY AUTOINCREMENT,
    at        INTEGER NOT NULL,
    actor     TEXT NOT NULL,
    op        TEXT NOT NULL CHECK (op IN ('baseline', 'insert', 'update', 'delete')),
    result_id INTEGER NOT NULL,
    value     REAL,
    status    TEXT NOT NULL,
    note      TEXT
);
CREATE INDEX history_by_result ON history (result_id, seq);
