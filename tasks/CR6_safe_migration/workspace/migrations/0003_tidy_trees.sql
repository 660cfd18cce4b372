-- Unique tags, a numeric girth, and a ward for every tree.
PRAGMA foreign_keys = OFF;

CREATE TABLE trees_new (
    id        INTEGER PRIMARY KEY,
    tag       TEXT UNIQUE,
    species   TEXT NOT NULL,
    street    TEXT NOT NULL,
    ward_id   INTEGER NOT NULL REFERENCES wards (id),
    girth_cm  INTEGER,
    felled_on TEXT,
    notes     TEXT NOT NULL DEFAULT ''
);

INSERT OR IGNORE INTO trees_new
SELECT id, tag, species, street, ward_id, CAST(girth AS INTEGER), felled_on, notes
FROM trees;

DROP TABLE trees;
ALTER TABLE trees_new RENAME TO trees;

PRAGMA foreign_keys = ON;
