CREATE TABLE hydrant (
    number INTEGER PRIMARY KEY,
    street TEXT NOT NULL
);

CREATE TABLE inspection (
    card INTEGER PRIMARY KEY,
    hydrant INTEGER NOT NULL REFERENCES hydrant,
    day TEXT NOT NULL CHECK (day IS date(day)),
    litres_per_minute INTEGER CHECK (typeof(litres_per_minute) IN ('integer', 'null')),
    void INTEGER NOT NULL DEFAULT 0,
    note TEXT
);

CREATE TABLE defect_code (
    code TEXT PRIMARY KEY,
    meaning TEXT NOT NULL,
    stops_use INTEGER NOT NULL
);
INSERT INTO defect_code VALUES
    ('cap', 'Cap missing or stuck', 0),
    ('sign', 'Marker plate missing', 0),
    ('paint', 'Needs painting', 0),
    ('leak', 'Leaks under pressure', 0),
    ('drain', 'Does not drain, and may freeze', 1),
    ('valve', 'Valve cannot be turned', 1),
    ('other', 'Anything else', 0);

CREATE TABLE defect (
    card INTEGER NOT NULL REFERENCES inspection,
    code TEXT NOT NULL REFERENCES defect_code,
    PRIMARY KEY (card, code)
);

-- Cards for somebody to go through by hand.
CREATE TABLE leftover (
    card INTEGER PRIMARY KEY,
    reason TEXT NOT NULL
);

CREATE VIEW latest_inspection AS
SELECT * FROM (
    SELECT *, row_number() OVER (PARTITION BY hydrant ORDER BY day DESC, card DESC) AS age
    FROM inspection
    WHERE NOT void
)
WHERE age = 1;
