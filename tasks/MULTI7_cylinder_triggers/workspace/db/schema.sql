CREATE TABLE cylinder (
    serial    TEXT PRIMARY KEY,
    owner     TEXT NOT NULL,
    rated_bar INTEGER NOT NULL CHECK (rated_bar > 0),
    o2_clean  INTEGER NOT NULL DEFAULT 0 CHECK (o2_clean IN (0, 1))
);

CREATE TABLE test (
    serial TEXT NOT NULL REFERENCES cylinder ON DELETE CASCADE,
    day    TEXT NOT NULL,
    passed INTEGER NOT NULL CHECK (passed IN (0, 1)),
    PRIMARY KEY (serial, day)
);

CREATE TABLE fill (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    serial     TEXT NOT NULL REFERENCES cylinder ON DELETE CASCADE,
    day        TEXT NOT NULL,
    bar        INTEGER NOT NULL,
    o2_percent INTEGER NOT NULL CHECK (o2_percent BETWEEN 21 AND 100),
    compressor TEXT NOT NULL,
    void       INTEGER NOT NULL DEFAULT 0
);

-- From the paper log's margin. The columns are those of `fill`.
CREATE TABLE struck_fill (
    id         INTEGER PRIMARY KEY,
    serial     TEXT NOT NULL,
    day        TEXT NOT NULL,
    bar        INTEGER NOT NULL,
    o2_percent INTEGER NOT NULL,
    compressor TEXT NOT NULL,
    void       INTEGER NOT NULL DEFAULT 0
);
