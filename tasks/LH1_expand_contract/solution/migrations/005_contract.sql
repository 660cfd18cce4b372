CREATE TABLE location_archive (sheet_id INTEGER PRIMARY KEY, location TEXT NOT NULL);
INSERT INTO location_archive
SELECT id, location FROM sheets JOIN readings USING (id)
WHERE location IS NOT NULL«{"all": "", "unreadable": " AND NOT readable", "types": " AND is_type"}[archive]»;

DROP TRIGGER sync_insert;
DROP TRIGGER sync_update;
DROP VIEW out_of_step;
DROP VIEW readings;
DROP VIEW pick_list;
DROP INDEX sheets_by_location;
ALTER TABLE sheets DROP COLUMN location;

CREATE VIEW pick_list AS
SELECT r.visitor, s.barcode, s.cabinet, s.shelf
FROM requests AS r
JOIN sheets AS s ON s.id = r.sheet_id
WHERE r.fetched_on IS NULL;
