CREATE TABLE finders (
    id    INTEGER PRIMARY KEY,
    name  TEXT NOT NULL,
    email TEXT,
    phone TEXT
);

CREATE TABLE patients (
    id          INTEGER PRIMARY KEY,
    species     TEXT NOT NULL,
    nickname    TEXT,
    finder_id   INTEGER REFERENCES finders (id),
    pen         TEXT,
    admitted_on TEXT NOT NULL,
    left_on     TEXT,
    status      TEXT NOT NULL DEFAULT 'in_care'
                CHECK (status IN ('in_care', 'released', 'died', 'euthanised'))
);

CREATE TABLE treatments (
    id         INTEGER PRIMARY KEY,
    patient_id INTEGER NOT NULL REFERENCES patients (id),
    given_on   TEXT NOT NULL,
    note       TEXT NOT NULL
);

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    patient_id INTEGER NOT NULL,
    payload    TEXT NOT NULL
);
