BEGIN;

CREATE TEMP TABLE tidy AS
SELECT id, struck_out,
    CAST(ltrim(hydrant, ' Hh-') AS INTEGER) AS number,
    trim(street) AS street,
    trim(defects) AS defects,
    CASE WHEN length(d) = 10 THEN substr(d, 7) || '-' || substr(d, 4, 2) || '-' || substr(d, 1, 2)
«% if month_only != "left_over" %»
        ELSE date(substr(d, 4) || '-' || substr(d, 1, 2) || '-01'«", '+1 month', '-1 day'" if month_only == "last_day" else ""»)
«% endif %»
    END AS day,
    CASE
        WHEN f LIKE '%-%' THEN «{"middle": "(n + substr(f, instr(f, '-') + 1)) / 2", "lower": "n", "unmeasured": "NULL"}[flow_range]»
        WHEN f LIKE '%m3/h' THEN n * 1000 / 60
        WHEN f <> '' THEN n
    END AS flow
FROM (SELECT *, trim(inspected) AS d, trim(flow) AS f, CAST(flow AS INTEGER) AS n FROM card)«" WHERE NOT struck_out" if struck_out == "skipped" else ""»;

INSERT INTO hydrant
SELECT DISTINCT number, (
    SELECT street FROM tidy WHERE number = t.number
    GROUP BY street ORDER BY «{"latest_card": "max(id) DESC", "first_card": "min(id)", "most_often": "count(*) DESC, max(id) DESC"}[street]» LIMIT 1
)
FROM tidy AS t;
«% if struck_out == "hydrant_only" %»
DELETE FROM tidy WHERE struck_out;
«% endif %»

CREATE TEMP TABLE found AS
WITH RECURSIVE split (id, code, rest) AS (
    SELECT id, '', lower(defects) || ',' FROM tidy
    UNION ALL
    SELECT id, trim(substr(rest, 1, instr(rest, ',') - 1)), substr(rest, instr(rest, ',') + 1)
    FROM split WHERE rest <> ''
)
SELECT id, code, code IN (SELECT code FROM defect_code) AS known FROM split WHERE code <> '';

INSERT INTO leftover SELECT id, 'date' FROM tidy WHERE day IS NULL;
«% if odd_defect == "left_over" %»
INSERT OR IGNORE INTO leftover SELECT id, 'defect' FROM found WHERE NOT known;
«% endif %»

INSERT INTO inspection
SELECT id, number, day, flow, struck_out, «"iif(id IN (SELECT id FROM found WHERE NOT known), defects, NULL)" if odd_defect == "note" else "NULL"»
FROM (
    SELECT *, row_number() OVER (
        PARTITION BY number, day, struck_out ORDER BY «"flow NULLS LAST, " if same_day == "lowest_flow" else ""»id DESC
    ) AS place
    FROM tidy WHERE id NOT IN (SELECT card FROM leftover)
)«"" if same_day == "all" else " WHERE place = 1 OR struck_out"»;

INSERT INTO defect
SELECT DISTINCT id, iif(known, code, 'other') FROM found
WHERE id IN (SELECT card FROM inspection)«" AND known" if odd_defect == "note" else ""»;

COMMIT;
