DELETE FROM stage_parcel;

INSERT INTO stage_parcel (line, parcel, name, grower, variety, area_m2, organic_cert, effective)
SELECT
    rowid,
    upper(trim(parcel)),
    trim(name),
    trim(grower),
    nullif(trim(variety), ''),
    CAST(round(replace(area_ha, ',', '.') * 10000) AS INTEGER),
    nullif(trim(organic_cert), ''),
    date(effective)
FROM temp.raw_extract;
