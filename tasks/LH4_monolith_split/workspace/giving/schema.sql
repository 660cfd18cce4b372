CREATE TABLE supporters (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    email      TEXT UNIQUE,
    newsletter INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE donations (
    id           INTEGER PRIMARY KEY,
    supporter_id INTEGER NOT NULL REFERENCES supporters (id),
    given_on     TEXT NOT NULL,
    cents        INTEGER NOT NULL,
    tax_claimed  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE sponsorships (
    id            INTEGER PRIMARY KEY,
    supporter_id  INTEGER NOT NULL REFERENCES supporters (id),
    patient_id    INTEGER,  -- The clinic's id. NULL is the general fund.
    monthly_cents INTEGER NOT NULL,
    ended_on      TEXT
);

-- All that fundraising knows about an animal.
CREATE TABLE patient_cards (
    patient_id INTEGER PRIMARY KEY,
    species    TEXT NOT NULL,
    nickname   TEXT,
    status     TEXT NOT NULL
);

CREATE TABLE relay_position (
    last_id INTEGER NOT NULL
);
INSERT INTO relay_position VALUES (0);

CREATE TABLE parked (
    outbox_id  INTEGER PRIMARY KEY,
    patient_id INTEGER NOT NULL
);
