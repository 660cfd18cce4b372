CREATE TABLE card (
    id INTEGER PRIMARY KEY,  -- Stamped on the card when it was filed.
    hydrant TEXT NOT NULL,
    street TEXT NOT NULL,
    inspected TEXT NOT NULL,
    flow TEXT NOT NULL,
    defects TEXT NOT NULL,
    struck_out INTEGER NOT NULL
);
