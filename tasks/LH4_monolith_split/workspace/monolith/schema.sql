CREATE TABLE people (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    email      TEXT,
    phone      TEXT,
    newsletter INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE patients (
    id          INTEGER PRIMARY KEY,
    species     TEXT NOT NULL,
    nickname    TEXT,
    finder_id   INTEGER REFERENCES people (id),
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

CREATE TABLE donations (
    id          INTEGER PRIMARY KEY,
    person_id   INTEGER NOT NULL REFERENCES people (id),
    given_on    TEXT NOT NULL,
    cents       INTEGER NOT NULL,
    tax_claimed INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE sponsorships (
    id            INTEGER PRIMARY KEY,
    person_id     INTEGER NOT NULL REFERENCES people (id),
    patient_id    INTEGER REFERENCES patients (id),
    monthly_cents INTEGER NOT NULL,
    ended_on      TEXT
);
