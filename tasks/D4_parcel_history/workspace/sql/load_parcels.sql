BEGIN;

UPDATE dim_parcel AS d
SET name = s.name,
    grower = s.grower,
    variety = s.variety,
    area_m2 = s.area_m2,
    organic_cert = s.organic_cert
FROM stage_parcel AS s
WHERE s.parcel = d.parcel
  AND (s.name <> d.name
    OR s.grower <> d.grower
    OR s.variety <> d.variety
    OR s.area_m2 <> d.area_m2
    OR s.organic_cert <> d.organic_cert);

INSERT OR IGNORE INTO dim_parcel (parcel, name, grower, variety, area_m2, organic_cert, valid_from)
SELECT parcel, name, grower, variety, area_m2, organic_cert, effective
FROM stage_parcel
WHERE parcel NOT IN (SELECT parcel FROM dim_parcel);

COMMIT;
