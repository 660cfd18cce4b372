CREATE TABLE IF NOT EXISTS taxa (
    name      TEXT PRIMARY KEY,
    family    TEXT NOT NULL,
    protected INTEGER NOT NULL DEFAULT 0 CHECK (protected IN (0, 1))
);

CREATE TABLE IF NOT EXISTS sheets (
    id        INTEGER PRIMARY KEY,
    taxon     TEXT NOT NULL REFERENCES taxa (name),
    collector TEXT NOT NULL,
    year      INTEGER NOT NULL,
    county    TEXT NOT NULL,
    locality  TEXT NOT NULL,
    -- For staff only.
    valuation INTEGER NOT NULL DEFAULT 0
);

CREATE INDEX IF NOT EXISTS sheets_by_trip ON sheets (collector, year);
