CREATE TABLE IF NOT EXISTS firing (
    id       INTEGER PRIMARY KEY,
    kiln     TEXT NOT NULL,
    member   TEXT NOT NULL,
    target_c INTEGER NOT NULL
);

CREATE TABLE IF NOT EXISTS reading (
    firing  INTEGER NOT NULL REFERENCES firing (id),
    minute  INTEGER NOT NULL,
    celsius INTEGER NOT NULL,
    PRIMARY KEY (firing, minute)
);
