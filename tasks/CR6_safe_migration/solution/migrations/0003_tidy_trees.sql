-- Unique tags, a numeric girth, and a ward for every tree.
-- Foreign keys cannot be switched off in a transaction, so dropping trees empties its children.
-- They are copied out first, and put back at the end.
CREATE TEMP TABLE old_inspections AS SELECT * FROM inspections;
CREATE TEMP TABLE old_orders AS SELECT * FROM work_orders;
CREATE TEMP TABLE old_sequence AS SELECT * FROM sqlite_sequence WHERE name = 'trees';

CREATE TEMP TABLE tidy AS
WITH cleaned AS (
    SELECT *, nullif(upper(trim(tag)), '') AS clean_tag, lower(trim(girth)) AS size FROM trees
), split AS (
    SELECT *, size GLOB '[0-9]*' AND ltrim(ltrim(size, '0123456789')) IN ('', 'cm', 'in') AS readable
    FROM cleaned
)
SELECT id, species, street, felled_on,
«% if duplicates == "suffix" %»
    id AS kept_id,
«% else %»
    CASE WHEN clean_tag IS NULL THEN id ELSE first_value(id) OVER (
        PARTITION BY clean_tag ORDER BY «"(SELECT max(day) FROM inspections WHERE tree_id = t.id) DESC, " if duplicates == "merge_inspected" else ""»id
    ) END AS kept_id,
«% endif %»
    coalesce(
        clean_tag«" || coalesce('/' || nullif(row_number() OVER (PARTITION BY clean_tag ORDER BY id), 1), '')" if duplicates == "suffix" else ""»,
        «{"null": "NULL", "by_id": "'NEW-' || id", "by_street": "upper(street) || '#' || row_number() OVER (PARTITION BY street, clean_tag ORDER BY id)"}[untagged]»
    ) AS tag,
    coalesce(ward_id, «{"unassigned": "",
      "majority": "(SELECT o.ward_id FROM trees o WHERE o.street = t.street AND o.ward_id IS NOT NULL GROUP BY o.ward_id ORDER BY count(*) DESC, o.ward_id LIMIT 1), ",
      "nearest_id": "(SELECT ward FROM (SELECT o.ward_id AS ward, o.id AS other, abs(o.id - t.id) AS gap FROM trees o WHERE o.street = t.street AND o.ward_id IS NOT NULL) ORDER BY gap, other LIMIT 1), "}[no_ward]»0) AS ward_id,
    CASE
        WHEN readable AND size GLOB '*in' THEN «{"nearest": "(CAST(size AS INTEGER) * 254 + 50) / 100", "down": "CAST(size AS INTEGER) * 254 / 100", "nearest_five": "(CAST(size AS INTEGER) * 254 + 250) / 500 * 5"}[inches]»
        WHEN readable THEN CAST(size AS INTEGER)
«% if unreadable == "last_inspection" %»
        WHEN NOT readable THEN (
            SELECT girth_cm FROM inspections WHERE tree_id = t.id AND girth_cm IS NOT NULL
            ORDER BY day DESC LIMIT 1
        )
«% endif %»
    END AS girth_cm,
    «"CASE WHEN NOT readable THEN coalesce(nullif(notes, '') || ' ', '') || '[girth: ' || girth || ']' ELSE notes END AS " if unreadable == "note" else ""»notes
FROM split t;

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
INSERT INTO sqlite_sequence SELECT * FROM old_sequence;
CREATE INDEX trees_by_street ON trees (street);
CREATE TRIGGER felling_cancels_work
AFTER UPDATE OF felled_on ON trees
WHEN new.felled_on IS NOT NULL
BEGIN
    UPDATE work_orders SET state = 'cancelled' WHERE tree_id = new.id AND state = 'open';
END;

INSERT INTO wards SELECT DISTINCT 0, 'Unassigned' FROM tidy WHERE ward_id = 0 AND id = kept_id;
INSERT INTO trees
SELECT id, tag, species, street, ward_id, girth_cm, felled_on, notes FROM tidy WHERE id = kept_id;
INSERT INTO inspections
SELECT i.id, kept_id, day, vigour, i.girth_cm FROM old_inspections i JOIN tidy ON tidy.id = tree_id;
INSERT INTO work_orders
SELECT o.id, kept_id, job, state FROM old_orders o JOIN tidy ON tidy.id = tree_id;

DROP TABLE tidy;
DROP TABLE old_inspections;
DROP TABLE old_orders;
DROP TABLE old_sequence;
