CREATE TABLE lift (
    id TEXT PRIMARY KEY,
    block TEXT NOT NULL,
    floors INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('in_service', 'awaiting_modernisation')),
    last_serviced TEXT NOT NULL
);

CREATE TABLE call (
    id INTEGER PRIMARY KEY,
    lift TEXT NOT NULL REFERENCES lift,
    kind TEXT NOT NULL CHECK (kind IN ('entrapment', 'breakdown', 'nuisance')),
    engineer TEXT,
    replaces INTEGER UNIQUE REFERENCES call
);

-- A phone with poor signal may send an event more than once.
CREATE TABLE event (
    call INTEGER NOT NULL REFERENCES call,
    what TEXT NOT NULL CHECK (what IN (
        'alarm', 'answered', 'confirmed', 'dispatched', 'nearby',
        'arrived', 'key_switch', 'released', 'cancelled'
    )),
    at TEXT NOT NULL
);

CREATE TABLE wait (
    call INTEGER NOT NULL REFERENCES call,
    reason TEXT NOT NULL CHECK (reason IN ('no_access', 'traffic', 'parts')),
    minutes INTEGER NOT NULL CHECK (minutes > 0)
);

CREATE INDEX event_by_call ON event (call, what);
