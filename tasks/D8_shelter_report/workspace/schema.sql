CREATE TABLE animal (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    species TEXT NOT NULL
);

CREATE TABLE destination (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    accredited INTEGER NOT NULL
);

CREATE TABLE stay (
    id INTEGER PRIMARY KEY,
    animal INTEGER NOT NULL REFERENCES animal,
    arrived TEXT NOT NULL,
    departed TEXT,
    outcome TEXT CHECK (outcome IN ('adopted', 'reclaimed', 'transferred', 'died')),
    destination INTEGER REFERENCES destination,  -- For a transfer.
    CHECK ((departed IS NULL) = (outcome IS NULL))
);

CREATE TABLE treatment (
    stay INTEGER NOT NULL REFERENCES stay,
    day TEXT NOT NULL,
    what TEXT NOT NULL,
    cents INTEGER NOT NULL
);

CREATE TABLE foster_spell (
    stay INTEGER NOT NULL REFERENCES stay,
    went TEXT NOT NULL,
    came_back TEXT  -- Always filled in by the time that the stay ends.
);
