CREATE TABLE aid (
    number TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('buoy', 'beacon', 'lighthouse')),
    lat REAL NOT NULL CHECK (lat BETWEEN -90 AND 90),
    lon REAL NOT NULL CHECK (lon BETWEEN -180 AND 180),
    light TEXT,  -- Its character, such as Fl(2)R.10s. Null if unlit.
    withdrawn TEXT,  -- The date on which it was taken off station.
    inspected TEXT,
    remarks TEXT
);

CREATE TABLE session (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    writer TEXT NOT NULL CHECK (writer IN ('local', 'hq'))
);
INSERT INTO session VALUES (1, 'local');

CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    op TEXT NOT NULL,
    number TEXT NOT NULL,
    body TEXT CHECK (body IS NULL OR json_valid(body)),
    origin TEXT NOT NULL DEFAULT 'local'
);

CREATE VIEW inspection_due AS
SELECT number, name, inspected
FROM aid
WHERE withdrawn IS NULL
  AND (inspected IS NULL OR inspected < date('now', iif(light IS NULL, '-2 years', '-1 year')));
