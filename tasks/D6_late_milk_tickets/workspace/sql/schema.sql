CREATE TABLE IF NOT EXISTS calendar (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    today TEXT NOT NULL,
    paid_through TEXT NOT NULL
);
INSERT OR IGNORE INTO calendar VALUES (1, '2025-01-01', '2024-12-31');

CREATE TABLE IF NOT EXISTS inbox (
    seq INTEGER PRIMARY KEY,
    ticket TEXT NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('pickup', 'void')),
    source TEXT NOT NULL CHECK (source IN ('tanker', 'office')),
    farm TEXT,  -- These three are null in a void.
    litres INTEGER CHECK (litres > 0),
    collected_at TEXT,
    edited_at TEXT NOT NULL,
    received_at TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS inbox_by_ticket ON inbox (ticket);

-- The calls that the tankers were sent to make.
CREATE TABLE IF NOT EXISTS round_plan (
    farm TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (farm, day)
);

CREATE TABLE IF NOT EXISTS farm_day (
    farm TEXT NOT NULL,
    day TEXT NOT NULL,
    litres INTEGER NOT NULL,
    PRIMARY KEY (farm, day)
);

-- Litres that accounts add to a statement, or take off it.
CREATE TABLE IF NOT EXISTS adjustment (
    farm TEXT NOT NULL,
    for_day TEXT NOT NULL,
    booked_on TEXT NOT NULL,
    litres INTEGER NOT NULL
);

-- Messages for the office to look into.
CREATE TABLE IF NOT EXISTS parked (
    seq INTEGER PRIMARY KEY REFERENCES inbox,
    reason TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS progress (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    high_water TEXT NOT NULL
);
INSERT OR IGNORE INTO progress VALUES (1, '');
