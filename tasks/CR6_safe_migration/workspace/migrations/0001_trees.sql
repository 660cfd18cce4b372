CREATE TABLE wards (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

CREATE TABLE trees (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    tag       TEXT,
    species   TEXT NOT NULL,
    street    TEXT NOT NULL,
    ward_id   INTEGER REFERENCES wards (id),
    girth     TEXT,
    felled_on TEXT,
    notes     TEXT NOT NULL DEFAULT ''
);

CREATE INDEX trees_by_street ON trees (street);

CREATE TABLE inspections (
    id       INTEGER PRIMARY KEY,
    tree_id  INTEGER NOT NULL REFERENCES trees (id) ON DELETE CASCADE,
    day      TEXT NOT NULL,
    vigour   INTEGER NOT NULL CHECK (vigour BETWEEN 1 AND 5),
    girth_cm INTEGER
);
