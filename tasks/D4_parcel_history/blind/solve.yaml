format_version: 1
label: model-labelled
seed: 2
rules:
  valid_to: day_before
  overwritten: name_and_area
  missing: keep
  duplicates: neither
  blank_variety: carried
  backdated: corrects
executable: []
patch:
  sql/load_parcels.sql: |
    BEGIN;
    INSERT INTO load_query SELECT (SELECT day FROM load_run), parcel, 'duplicate' FROM stage_parcel GROUP BY parcel HAVING count(*) > 1;

    CREATE TEMP TABLE work AS
    SELECT s.parcel, s.name, s.grower, coalesce(s.variety, d.variety) AS variety, s.area_m2, s.organic_cert, s.effective, d.parcel_key,
      CASE WHEN d.parcel_key IS NULL THEN 'new'
        WHEN s.grower IS d.grower AND coalesce(s.variety, d.variety) IS d.variety AND s.organic_cert IS d.organic_cert THEN 'same'
        WHEN s.effective <= d.valid_from THEN 'correct' ELSE 'change' END AS act
    FROM stage_parcel s LEFT JOIN dim_parcel d ON d.parcel = s.parcel AND d.is_current
    WHERE s.parcel IN (SELECT parcel FROM stage_parcel GROUP BY parcel HAVING count(*) = 1);

    UPDATE dim_parcel AS d SET name = w.name, area_m2 = w.area_m2 FROM work w
    WHERE w.parcel = d.parcel AND (w.name <> d.name OR w.area_m2 <> d.area_m2);
    UPDATE dim_parcel AS d SET grower = w.grower, variety = w.variety, organic_cert = w.organic_cert FROM work w
    WHERE w.parcel_key = d.parcel_key AND act = 'correct';
    UPDATE dim_parcel AS d SET is_current = 0, valid_to = date(w.effective, '-1 day') FROM work w
    WHERE w.parcel_key = d.parcel_key AND act = 'change';
    INSERT INTO dim_parcel (parcel, name, grower, variety, area_m2, organic_cert, valid_from)
    SELECT parcel, name, grower, variety, area_m2, organic_cert, effective FROM work WHERE act IN ('new', 'change');
    DROP TABLE work;
    COMMIT;
