CREATE TABLE farms (
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    region TEXT NOT NULL
);

CREATE TABLE members (
    user   TEXT NOT NULL,
    farm   TEXT NOT NULL REFERENCES farms,
    role   TEXT NOT NULL CHECK (role IN ('owner', 'hand')),
    joined TEXT NOT NULL,
    PRIMARY KEY (user, farm),
    UNIQUE (user, joined)
);

-- Ear tags are issued nationally. `farm` is the present keeper.
CREATE TABLE cows (
    tag  TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    farm TEXT NOT NULL REFERENCES farms
);

CREATE TABLE sales (
    tag    TEXT NOT NULL REFERENCES cows,
    seller TEXT NOT NULL REFERENCES farms,
    buyer  TEXT NOT NULL REFERENCES farms,
    day    TEXT NOT NULL
);

CREATE TABLE yields (
    tag    TEXT NOT NULL REFERENCES cows,
    farm   TEXT NOT NULL REFERENCES farms,
    day    TEXT NOT NULL,
    litres REAL NOT NULL CHECK (litres >= 0),
    PRIMARY KEY (tag, farm, day)
);

CREATE TABLE treatments (
    id   INTEGER PRIMARY KEY,
    tag  TEXT NOT NULL REFERENCES cows,
    farm TEXT NOT NULL REFERENCES farms,
    day  TEXT NOT NULL,
    drug TEXT NOT NULL
);

-- A farm says that it has a cow that is registered to another.
CREATE TABLE claims (
    tag  TEXT NOT NULL REFERENCES cows,
    farm TEXT NOT NULL REFERENCES farms,
    day  TEXT NOT NULL
);

CREATE TABLE exports (
    id      INTEGER PRIMARY KEY,
    user    TEXT NOT NULL,
    farm    TEXT NOT NULL REFERENCES farms,
    content TEXT
);
