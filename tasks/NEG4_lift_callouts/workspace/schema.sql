CREATE TABLE site (
    site TEXT PRIMARY KEY,
    depot TEXT NOT NULL,
    asked_minutes INTEGER NOT NULL
);

-- Times are UTC, as YYYY-MM-DD HH:MM. Each is null until it has happened.
CREATE TABLE callout (
    reported_at TEXT NOT NULL,
    site TEXT NOT NULL REFERENCES site,
    cause TEXT,
    no_access INTEGER NOT NULL,  -- 1 if the engineer could not get in at first.
    dispatched_at TEXT,
    arrived_at TEXT,
    running_at TEXT
);
