CREATE TABLE session (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    operator TEXT NOT NULL,
    acting_for TEXT,
    at TEXT NOT NULL
);

CREATE TABLE sheep (
    tag TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    sire TEXT CHECK (sire <> tag),
    dam TEXT CHECK (dam <> tag),
    keeper TEXT,
    keeper_phone TEXT,
    weight_kg INTEGER CHECK (weight_kg > 0),
    remarks TEXT,
    revision INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    tag TEXT NOT NULL,
    field TEXT NOT NULL,
    was TEXT,
    now TEXT,
    actor TEXT NOT NULL,
    at TEXT NOT NULL
);

CREATE TABLE certificate (
    number INTEGER PRIMARY KEY,
    tag TEXT NOT NULL,
    revision INTEGER NOT NULL,
    issued TEXT NOT NULL
);
