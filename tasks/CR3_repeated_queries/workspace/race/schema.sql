CREATE TABLE teams (
    bib    INTEGER PRIMARY KEY,
    musher TEXT NOT NULL,
    class  TEXT NOT NULL CHECK (class IN ('open', 'limited', 'junior'))
);

CREATE TABLE checkpoints (
    name TEXT PRIMARY KEY,
    mile INTEGER NOT NULL UNIQUE
);

CREATE TABLE passages (
    id         INTEGER PRIMARY KEY,
    bib        INTEGER NOT NULL REFERENCES teams,
    checkpoint TEXT NOT NULL REFERENCES checkpoints,
    at         INTEGER NOT NULL,
    voided     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (bib, at)
);

CREATE TABLE dogs (
    chip TEXT PRIMARY KEY,
    bib  INTEGER NOT NULL REFERENCES teams
);

CREATE TABLE vet_checks (
    id      INTEGER PRIMARY KEY,
    chip    TEXT NOT NULL REFERENCES dogs,
    vet     TEXT NOT NULL,
    verdict TEXT NOT NULL CHECK (verdict IN ('fit', 'watch', 'drop')),
    at      INTEGER NOT NULL,
    UNIQUE (chip, at)
);

CREATE TABLE penalties (
    id         INTEGER PRIMARY KEY,
    bib        INTEGER NOT NULL REFERENCES teams,
    checkpoint TEXT NOT NULL REFERENCES checkpoints,
    minutes    INTEGER NOT NULL,
    appeal     TEXT CHECK (appeal IN ('pending', 'upheld', 'denied'))
);
