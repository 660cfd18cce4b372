«% set flat = {"name": ["name"], "name_and_grower": ["name", "grower"], "name_and_area": ["name", "area_m2"]}[overwritten] %»
BEGIN;

CREATE TEMP TABLE incoming AS
SELECT s.parcel, s.name, s.grower, s.area_m2, s.organic_cert, s.effective,
    «{"is_a_value": "s.variety", "carried": "coalesce(s.variety, d.variety)", "unknown": "coalesce(s.variety, 'UNDECLARED')"}[blank_variety]» AS variety,
    'registered' AS status, d.parcel_key, d.valid_from, 1 AS changed
FROM stage_parcel AS s
LEFT JOIN dim_parcel AS d ON d.parcel = s.parcel AND d.is_current
WHERE s.line IN (
    SELECT «"min" if duplicates == "first_line" else "max"»(line) FROM stage_parcel GROUP BY parcel«" HAVING count(*) = 1" if duplicates == "neither" else ""»
);
«% if duplicates == "neither" %»

INSERT INTO load_query
SELECT day, parcel, 'duplicate' FROM stage_parcel, load_run GROUP BY parcel HAVING count(*) > 1;
«% endif %»

UPDATE incoming AS i SET changed = 0
FROM dim_parcel AS d
WHERE d.parcel_key = i.parcel_key
«% for column in ["variety", "grower", "area_m2", "organic_cert", "status"] if column not in flat %»
  AND d.«column» IS i.«column»
«% endfor %»
;

«% if backdated == "refused" %»
INSERT INTO load_query
SELECT day, parcel, 'backdated' FROM incoming, load_run WHERE changed AND effective <= valid_from;
DELETE FROM incoming WHERE changed AND effective <= valid_from;
«% elif backdated == "from_load_day" %»
UPDATE incoming SET effective = (SELECT day FROM load_run) WHERE effective <= valid_from;
«% else %»
UPDATE dim_parcel AS d
SET (grower, variety, area_m2, organic_cert, status) = (i.grower, i.variety, i.area_m2, i.organic_cert, i.status)
FROM incoming AS i
WHERE i.parcel_key = d.parcel_key AND i.effective <= i.valid_from;
UPDATE incoming SET changed = 0 WHERE effective <= valid_from;
«% endif %»
«% if missing != "keep" %»

INSERT INTO incoming
SELECT parcel, name, grower, area_m2, organic_cert, day, variety, 'withdrawn', parcel_key, valid_from, 1
FROM dim_parcel, load_run
WHERE is_current AND status = 'registered' AND parcel NOT IN (SELECT parcel FROM stage_parcel);
«% endif %»

UPDATE dim_parcel AS d SET («flat|join(", ")») = (i.«flat|join(", i.")»)
FROM incoming AS i WHERE i.parcel = d.parcel;

UPDATE dim_parcel AS d
SET is_current = 0, valid_to = «"i.effective" if valid_to == "successor_day" else "date(i.effective, '-1 day')"»
FROM incoming AS i WHERE i.parcel_key = d.parcel_key AND i.changed;

INSERT INTO dim_parcel (parcel, name, grower, variety, area_m2, organic_cert, status, valid_from, valid_to)
SELECT parcel, name, grower, variety, area_m2, organic_cert, status, effective, «"'9999-12-31'" if valid_to == "day_before_9999" else "NULL"»
FROM incoming WHERE changed«" AND status = 'registered'" if missing == "close" else ""»;

DROP TABLE incoming;
COMMIT;
