format_version: 1
label: model-labelled
seed: 0
rules:
  street: first_card
  month_only: last_day
  flow_range: middle
  odd_defect: note
  same_day: last_card
  struck_out: hydrant_only
executable: []
patch:
  sql/migrate.sql: |
    BEGIN;

    CREATE TEMP TABLE tidy AS
    SELECT id, number, street, defects, struck_out,
        CASE WHEN length(d) = 7 THEN date(substr(d, 4) || '-' || substr(d, 1, 2) || '-01', '+1 month', '-1 day')
             ELSE substr(d, 7) || '-' || substr(d, 4, 2) || '-' || substr(d, 1, 2) END AS day,
        CASE WHEN f = '' THEN NULL
             WHEN f LIKE '%m3/h' THEN CAST(f AS INTEGER) * 1000 / 60
             WHEN instr(f, '-') THEN (CAST(f AS INTEGER) + CAST(substr(f, instr(f, '-') + 1) AS INTEGER)) / 2
             ELSE CAST(f AS INTEGER) END AS flow
    FROM (SELECT id, CAST(ltrim(hydrant, ' Hh-') AS INTEGER) AS number, trim(street) AS street,
                 trim(inspected) AS d, trim(flow) AS f, trim(defects) AS defects, struck_out FROM card);

    INSERT INTO hydrant SELECT number, street FROM tidy WHERE id IN (SELECT min(id) FROM tidy GROUP BY number);
    DELETE FROM tidy WHERE id NOT IN (SELECT max(id) FROM tidy WHERE NOT struck_out GROUP BY number, day);

    CREATE TEMP TABLE word AS
    WITH RECURSIVE split (id, code, rest) AS (
        SELECT id, '', lower(defects) || ',' FROM tidy
        UNION ALL
        SELECT id, trim(substr(rest, 1, instr(rest, ',') - 1)), substr(rest, instr(rest, ',') + 1) FROM split WHERE rest <> ''
    )
    SELECT DISTINCT id, code, code IN (SELECT code FROM defect_code) AS known FROM split WHERE code <> '';

    INSERT INTO inspection
    SELECT id, number, day, flow, 0, iif(id IN (SELECT id FROM word WHERE NOT known), defects, NULL) FROM tidy;
    INSERT INTO defect SELECT id, code FROM word WHERE known;

    DROP TABLE tidy;
    DROP TABLE word;
    COMMIT;
