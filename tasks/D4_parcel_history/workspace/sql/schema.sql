CREATE TABLE IF NOT EXISTS load_run (
    day TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS stage_parcel (
    line INTEGER PRIMARY KEY,
    parcel TEXT NOT NULL,
    name TEXT NOT NULL,
    grower TEXT NOT NULL,
    variety TEXT,
    area_m2 INTEGER NOT NULL,
    organic_cert TEXT,
    effective TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS dim_parcel (
    parcel_key INTEGER PRIMARY KEY,
    parcel TEXT NOT NULL,
    name TEXT NOT NULL,
    grower TEXT NOT NULL,
    variety TEXT,
    area_m2 INTEGER NOT NULL,
    organic_cert TEXT,
    status TEXT NOT NULL DEFAULT 'registered',
    valid_from TEXT NOT NULL,
    valid_to TEXT,
    is_current INTEGER NOT NULL DEFAULT 1 CHECK (is_current IN (0, 1))
);

CREATE UNIQUE INDEX IF NOT EXISTS one_current_version ON dim_parcel (parcel) WHERE is_current;

-- For the registrar to take up with the land office.
CREATE TABLE IF NOT EXISTS load_query (
    day TEXT NOT NULL,  -- Of the load.
    parcel TEXT NOT NULL,
    reason TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS fact_harvest (
    declaration INTEGER PRIMARY KEY,
    parcel_key INTEGER NOT NULL REFERENCES dim_parcel,
    picked TEXT NOT NULL,
    kg INTEGER NOT NULL CHECK (kg > 0),
    must_weight INTEGER NOT NULL  -- Degrees Oechsle.
);
