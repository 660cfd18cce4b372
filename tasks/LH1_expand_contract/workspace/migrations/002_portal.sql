-- The portal fetches a sheet again when its revision is above the one it last saw.
CREATE TABLE portal_state (
    sheet_id INTEGER PRIMARY KEY REFERENCES sheets (id),
    revision INTEGER NOT NULL
);

CREATE TRIGGER sheets_revise AFTER UPDATE ON sheets
WHEN NEW.revision = OLD.revision
BEGIN
    UPDATE sheets SET revision = revision + 1 WHERE id = NEW.id;
END;

CREATE VIEW portal_queue AS
SELECT s.barcode, t.name AS taxon, s.collector, s.collected_on, s.is_type, s.revision
FROM sheets AS s
JOIN taxa AS t ON t.id = s.taxon_id
LEFT JOIN portal_state AS p ON p.sheet_id = s.id
WHERE s.revision > coalesce(p.revision, 0);

-- What has to be brought to the reading room.
CREATE VIEW pick_list AS
SELECT r.visitor, s.barcode, s.location
FROM requests AS r
JOIN sheets AS s ON s.id = r.sheet_id
WHERE r.fetched_on IS NULL;

CREATE VIEW family_counts AS
SELECT t.family, count(*) AS sheets, sum(s.is_type) AS types
FROM sheets AS s
JOIN taxa AS t ON t.id = s.taxon_id
GROUP BY t.family;
