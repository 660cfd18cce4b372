format_version: 1
label: model-labelled
seed: 2
rules:
  no_shelf: last
  retired: same_shelf
  unreadable: sorting
  write_back: padded
  conflict: text
  archive: types
executable: []
patch:
  migrations/003_expand.sql: |
    -- Stage 1: the new columns, beside the old one.
    ALTER TABLE sheets ADD COLUMN cabinet TEXT;
    ALTER TABLE sheets ADD COLUMN shelf INTEGER;

    DROP TRIGGER sheets_revise;
    CREATE TRIGGER sheets_revise
    AFTER UPDATE OF id, barcode, taxon_id, collector, collected_on, is_type ON sheets
    WHEN NEW.revision = OLD.revision
    BEGIN
        UPDATE sheets SET revision = revision + 1 WHERE id = NEW.id;
    END;

    CREATE VIEW sheet_readings AS
    SELECT p.id,
        CASE WHEN p.text IS NOT NULL THEN coalesce(u.code, 'SORT') END AS cabinet,
        CASE WHEN p.text IS NULL THEN NULL
             WHEN u.code IS NULL THEN 1
             WHEN p.text = c.code THEN u.shelves
             ELSE CAST(substr(p.text, length(c.code) + 2) AS INTEGER) END AS shelf
    FROM (SELECT id, upper(replace(location, ' ', '')) AS text FROM sheets) AS p
    LEFT JOIN cabinets AS c
        ON c.code = substr(p.text, 1, instr(p.text || '/', '/') - 1)
        AND (p.text = c.code OR (length(p.text) > length(c.code) + 1
             AND substr(p.text, length(c.code) + 2) NOT GLOB '*[^0-9]*'))
    LEFT JOIN cabinets AS u ON u.code = coalesce(c.replaced_by, c.code);

    -- One trigger for both directions, since a trigger does not fire itself.
    CREATE TRIGGER sheets_sync_update AFTER UPDATE OF location, cabinet, shelf ON sheets
    BEGIN
        UPDATE sheets SET (cabinet, shelf) = (SELECT cabinet, shelf FROM sheet_readings WHERE id = NEW.id)
        WHERE id = NEW.id AND (NEW.location IS NOT OLD.location
            OR (NEW.cabinet IS NULL AND NEW.shelf IS NULL));
        -- A scanner may update one column of a sheet that is not backfilled yet.
        UPDATE sheets SET (cabinet, shelf) = (
            SELECT coalesce(NEW.cabinet, r.cabinet), coalesce(NEW.shelf, r.shelf)
            FROM sheet_readings AS r WHERE r.id = NEW.id)
        WHERE id = NEW.id AND NEW.location IS OLD.location
            AND (NEW.cabinet IS NULL) <> (NEW.shelf IS NULL);
        UPDATE sheets SET location = printf('%s/%02d', cabinet, shelf)
        WHERE id = NEW.id AND NEW.location IS OLD.location
            AND (NEW.cabinet IS NOT OLD.cabinet OR NEW.shelf IS NOT OLD.shelf)
            AND coalesce(NEW.cabinet, NEW.shelf) IS NOT NULL
            AND cabinet IS NOT NULL AND shelf IS NOT NULL;
    END;

    CREATE TRIGGER sheets_sync_insert AFTER INSERT ON sheets
    BEGIN
        -- Writing the text afresh makes the update trigger read it.
        UPDATE sheets SET location = NULL WHERE id = NEW.id AND NEW.location IS NOT NULL;
        UPDATE sheets SET location = coalesce(NEW.location, printf('%s/%02d', NEW.cabinet, NEW.shelf))
        WHERE id = NEW.id AND coalesce(NEW.location, NEW.cabinet) IS NOT NULL;
    END;
  migrations/004_backfill.sql: |
    -- Stage 2: the existing sheets.
    -- With both columns NULL, the update trigger reads the text and leaves it as it is.
    UPDATE sheets SET cabinet = NULL, shelf = NULL WHERE cabinet IS NULL;
  migrations/005_contract.sql: |
    -- Stage 3: the old column goes.
    CREATE TABLE location_archive (
        sheet_id INTEGER PRIMARY KEY REFERENCES sheets (id),
        location TEXT NOT NULL
    );
    INSERT INTO location_archive SELECT id, location FROM sheets WHERE is_type AND location IS NOT NULL;
    DROP TRIGGER sheets_sync_insert;
    DROP TRIGGER sheets_sync_update;
    DROP VIEW sheet_readings;
    DROP VIEW pick_list;
    DROP INDEX sheets_by_location;
    ALTER TABLE sheets DROP COLUMN location;
    CREATE VIEW pick_list AS
    SELECT r.visitor, s.barcode, s.cabinet, s.shelf
    FROM requests AS r
    JOIN sheets AS s ON s.id = r.sheet_id
    WHERE r.fetched_on IS NULL;
