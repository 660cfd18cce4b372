CREATE TABLE cabinets (
    code        TEXT PRIMARY KEY,  -- Upper case, with no spaces or slashes.
    room        TEXT NOT NULL,
    shelves     INTEGER NOT NULL CHECK (shelves > 0),
    replaced_by TEXT REFERENCES cabinets (code)
);

CREATE TABLE families (
    name         TEXT PRIMARY KEY,
    home_cabinet TEXT NOT NULL REFERENCES cabinets (code)
);

CREATE TABLE taxa (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL UNIQUE,
    family TEXT NOT NULL REFERENCES families (name)
);

CREATE TABLE sheets (
    id           INTEGER PRIMARY KEY,
    barcode      TEXT NOT NULL UNIQUE,
    taxon_id     INTEGER NOT NULL REFERENCES taxa (id),
    collector    TEXT,
    collected_on TEXT,
    is_type      INTEGER NOT NULL DEFAULT 0 CHECK (is_type IN (0, 1)),
    location     TEXT,
    revision     INTEGER NOT NULL DEFAULT 1
);

CREATE INDEX sheets_by_taxon ON sheets (taxon_id);
CREATE INDEX sheets_by_location ON sheets (location);

CREATE TABLE requests (
    id           INTEGER PRIMARY KEY,
    sheet_id     INTEGER NOT NULL REFERENCES sheets (id),
    visitor      TEXT NOT NULL,
    fetched_on   TEXT
);

INSERT INTO cabinets (code, room, shelves) VALUES ('SORT', 'Mounting room', 1);
