«% set label = {"plain": "'%s/%d'", "padded": "'%s/%02d'", "spaced": "'%s / %d'"}[write_back] %»
ALTER TABLE sheets ADD COLUMN cabinet TEXT;
ALTER TABLE sheets ADD COLUMN shelf INTEGER;

DROP TRIGGER sheets_revise;
CREATE TRIGGER sheets_revise
AFTER UPDATE OF id, barcode, taxon_id, collector, collected_on, is_type ON sheets
WHEN NEW.revision = OLD.revision
BEGIN
    UPDATE sheets SET revision = revision + 1 WHERE id = NEW.id;
END;

CREATE VIEW readings AS
WITH tidy AS (
    SELECT id, taxon_id, upper(replace(location, ' ', '')) AS text FROM sheets
), parts AS (
    SELECT *, substr(text, 1, instr(text || '/', '/') - 1) AS code,
           CASE WHEN instr(text, '/') THEN substr(text, instr(text, '/') + 1) END AS digits
    FROM tidy
)
SELECT p.id, c.code IS NOT NULL AS readable,
    CASE WHEN p.text IS NULL THEN NULL
         WHEN c.code IS NULL THEN «{"unknown": "NULL", "sorting": "'SORT'", "family": "f.home_cabinet"}[unreadable]»
         ELSE c.code END AS cabinet,
    CASE WHEN p.text IS NULL THEN NULL
         WHEN c.code IS NULL THEN «1 if unreadable == "sorting" else "NULL"»
«% if retired == "last_shelf" %»
         WHEN written.replaced_by IS NOT NULL THEN c.shelves
«% endif %»
         WHEN p.digits IS NULL THEN «{"unknown": "NULL", "first": "1", "last": "c.shelves"}[no_shelf]»
         ELSE CAST(p.digits AS INTEGER) END AS shelf
FROM parts AS p
LEFT JOIN taxa AS t ON t.id = p.taxon_id
LEFT JOIN families AS f ON f.name = t.family
LEFT JOIN cabinets AS written ON written.code = p.code
    AND (p.digits IS NULL OR (p.digits <> '' AND p.digits NOT GLOB '*[^0-9]*'))
LEFT JOIN cabinets AS c
    ON c.code = «"written.code" if retired == "as_written" else "coalesce(written.replaced_by, written.code)"»;

CREATE VIEW out_of_step AS
SELECT id FROM sheets AS s JOIN readings AS r USING (id)
WHERE (s.cabinet, s.shelf) IS NOT (r.cabinet, r.shelf);

CREATE TRIGGER sync_insert AFTER INSERT ON sheets
BEGIN
    UPDATE sheets SET (cabinet, shelf) = (SELECT cabinet, shelf FROM readings WHERE id = NEW.id)
    WHERE id = NEW.id AND NEW.cabinet IS NULL;
    UPDATE sheets SET location = printf(«label», cabinet, shelf)
    WHERE id = NEW.id AND NEW.cabinet IS NOT NULL AND NEW.location IS NULL;
END;

CREATE TRIGGER sync_update AFTER UPDATE OF location, cabinet, shelf ON sheets
WHEN EXISTS (SELECT 1 FROM out_of_step WHERE id = NEW.id)
BEGIN
«% if conflict == "refuse" %»
    SELECT RAISE(ABORT, 'location disagrees with cabinet and shelf')
    WHERE NEW.location IS NOT OLD.location
        AND (NEW.cabinet, NEW.shelf) IS NOT (OLD.cabinet, OLD.shelf);
«% endif %»
    UPDATE sheets SET location = printf(«label», cabinet, shelf)
    WHERE id = NEW.id AND (NEW.cabinet, NEW.shelf) IS NOT (OLD.cabinet, OLD.shelf)
        «"AND NEW.location IS OLD.location" if conflict == "text" else "AND NEW.cabinet IS NOT NULL"»;
    UPDATE sheets SET (cabinet, shelf) = (SELECT cabinet, shelf FROM readings WHERE id = NEW.id)
    WHERE id = NEW.id;
END;
