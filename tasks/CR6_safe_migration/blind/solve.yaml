format_version: 1
label: model-labelled
seed: 2
rules:
  duplicates: suffix
  untagged: by_id
  inches: nearest
  unreadable: last_inspection
  no_ward: nearest_id
executable: []
patch:
  migrations/0003_tidy_trees.sql: |
    -- Foreign keys cannot be switched off in a transaction, so the children are saved and put back.
    CREATE TEMP TABLE saved_inspections AS SELECT * FROM inspections;
    CREATE TEMP TABLE saved_orders AS SELECT * FROM work_orders;
    CREATE TEMP TABLE saved_sequence AS SELECT * FROM main.sqlite_sequence WHERE name = 'trees';
    CREATE TEMP TABLE saved_trees AS
    WITH t AS (
        SELECT *, upper(nullif(trim(tag), '')) AS tidy, lower(trim(girth)) AS g FROM trees
    ), u AS (
        SELECT *, row_number() OVER (PARTITION BY tidy ORDER BY id) AS n, ltrim(ltrim(g, '0123456789')) AS unit FROM t
    )
    SELECT id,
        CASE WHEN tidy IS NULL THEN 'NEW-' || id WHEN n = 1 THEN tidy ELSE tidy || '/' || n END AS tag,
        species, street,
        coalesce(ward_id, (
            SELECT ward_id FROM (
                SELECT o.ward_id, o.id, abs(o.id - u.id) AS gap FROM trees AS o
                WHERE o.street = u.street AND o.ward_id IS NOT NULL
            ) ORDER BY gap, id LIMIT 1), 0) AS ward_id,
        CASE WHEN g IS NULL THEN NULL
             WHEN g GLOB '[0-9]*' AND unit IN ('', 'cm') THEN CAST(g AS INTEGER)
             WHEN g GLOB '[0-9]*' AND unit = 'in' THEN (CAST(g AS INTEGER) * 254 + 50) / 100
             ELSE (SELECT girth_cm FROM inspections AS i WHERE tree_id = u.id AND girth_cm IS NOT NULL
                   ORDER BY day DESC, i.id DESC LIMIT 1) END AS girth_cm,
        felled_on, notes
    FROM u;

    INSERT OR IGNORE INTO wards SELECT 0, 'Unassigned' WHERE EXISTS (SELECT 1 FROM saved_trees WHERE ward_id = 0);
    DROP TABLE trees;
    CREATE TABLE trees (
        id        INTEGER PRIMARY KEY AUTOINCREMENT,
        tag       TEXT UNIQUE,
        species   TEXT NOT NULL,
        street    TEXT NOT NULL,
        ward_id   INTEGER NOT NULL REFERENCES wards (id),
        girth_cm  INTEGER,
        felled_on TEXT,
        notes     TEXT NOT NULL DEFAULT ''
    );
    INSERT INTO main.sqlite_sequence SELECT * FROM saved_sequence;
    INSERT INTO trees SELECT * FROM saved_trees;
    INSERT INTO inspections SELECT * FROM saved_inspections;
    INSERT INTO work_orders SELECT * FROM saved_orders;
    DROP TABLE saved_trees;
    DROP TABLE saved_sequence;
    DROP TABLE saved_inspections;
    DROP TABLE saved_orders;

    CREATE INDEX trees_by_street ON trees (street);
    CREATE TRIGGER felling_cancels_work
    AFTER UPDATE OF felled_on ON trees
    WHEN new.felled_on IS NOT NULL
    BEGIN
        UPDATE work_orders SET state = 'cancelled' WHERE tree_id = new.id AND state = 'open';
    END;
