CREATE TABLE studs (
    id     INTEGER PRIMARY KEY,
    prefix TEXT NOT NULL UNIQUE,
    county TEXT
);

CREATE TABLE ponies (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    sex        TEXT NOT NULL CHECK (sex IN ('M', 'F')),
    born_on    TEXT NOT NULL,
    died_on    TEXT,
    sire_id    INTEGER REFERENCES ponies (id),
    dam_id     INTEGER REFERENCES ponies (id),
    breeder_id INTEGER NOT NULL REFERENCES studs (id),
    method     TEXT NOT NULL DEFAULT 'natural'
               CHECK (method IN ('natural', 'insemination', 'embryo')),
    foundation INTEGER NOT NULL DEFAULT 0,  -- Accepted on inspection when the book was opened.
    withdrawn  INTEGER NOT NULL DEFAULT 0   -- Left out of the printed book.
);

CREATE TABLE transfers (
    id            INTEGER PRIMARY KEY,
    pony_id       INTEGER NOT NULL REFERENCES ponies (id),
    to_stud       INTEGER NOT NULL REFERENCES studs (id),
    sold_on       TEXT NOT NULL,
    recorded_on   TEXT NOT NULL,
    countersigned INTEGER NOT NULL DEFAULT 0
);
