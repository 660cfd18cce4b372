-- One row: the date of this plan, and how far it looks ahead.
CREATE TABLE review (
    today        TEXT NOT NULL,
    horizon_days INTEGER NOT NULL
);

CREATE TABLE pools (
    name      TEXT PRIMARY KEY,
    archived  INTEGER NOT NULL DEFAULT 0,
    shelf_tb  INTEGER NOT NULL,  -- The size of shelf that we would buy for it.
    lead_days INTEGER NOT NULL   -- From order to service.
);

CREATE TABLE shelves (
    id         INTEGER PRIMARY KEY,
    pool       TEXT NOT NULL REFERENCES pools,
    rack       TEXT NOT NULL,
    size_tb    INTEGER NOT NULL,
    retires_on TEXT              -- The end of its support contract, if that is known.
);

CREATE TABLE samples (
    pool      TEXT NOT NULL REFERENCES pools,
    taken_at  TEXT NOT NULL,     -- YYYY-MM-DD HH:MM
    collector TEXT NOT NULL,
    used_tb   INTEGER NOT NULL,
    ok        INTEGER NOT NULL   -- 0 if the collector timed out part of the way.
);
CREATE INDEX samples_by_pool ON samples (pool, taken_at);

CREATE TABLE bookings (
    id        INTEGER PRIMARY KEY,
    pool      TEXT NOT NULL REFERENCES pools,
    show      TEXT NOT NULL,
    starts_on TEXT NOT NULL,
    size_tb   INTEGER NOT NULL,
    status    TEXT NOT NULL CHECK (status IN ('confirmed', 'bid', 'cancelled'))
);
