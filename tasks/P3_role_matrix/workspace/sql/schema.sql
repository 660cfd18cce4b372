PRAGMA foreign_keys = ON;

CREATE TABLE clock (
    today TEXT NOT NULL CHECK (today = date(today))
);

CREATE TABLE person (
    name TEXT PRIMARY KEY,
    inducted INTEGER NOT NULL DEFAULT 0 -- Has had the osteologist's induction.
);

CREATE TABLE unit (
    code TEXT PRIMARY KEY,
    parent TEXT REFERENCES unit,
    human_remains INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE role (
    name TEXT PRIMARY KEY,
    builds_on TEXT REFERENCES role
);

CREATE TABLE role_action (
    role TEXT NOT NULL REFERENCES role,
    action TEXT NOT NULL CHECK (action IN ('read', 'record', 'amend', 'sign_off')),
    PRIMARY KEY (role, action)
);

CREATE TABLE appointment (
    person TEXT NOT NULL REFERENCES person,
    role TEXT NOT NULL REFERENCES role,
    unit TEXT NOT NULL REFERENCES unit,
    first_day TEXT NOT NULL,
    last_day TEXT CHECK (last_day >= first_day)
);

CREATE TABLE cover (
    absent TEXT NOT NULL REFERENCES person,
    deputy TEXT NOT NULL REFERENCES person CHECK (deputy <> absent),
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL CHECK (last_day >= first_day)
);

CREATE TABLE bar (
    person TEXT NOT NULL REFERENCES person,
    unit TEXT NOT NULL REFERENCES unit,
    action TEXT NOT NULL,
    reason TEXT
);

CREATE TABLE sheet (
    context INTEGER PRIMARY KEY,
    unit TEXT NOT NULL REFERENCES unit,
    description TEXT NOT NULL,
    recorded_by TEXT NOT NULL REFERENCES person,
    recorded_on TEXT NOT NULL,
    signed_by TEXT REFERENCES person
);

CREATE INDEX appointment_by_person ON appointment (person, unit);
CREATE INDEX unit_by_parent ON unit (parent);
