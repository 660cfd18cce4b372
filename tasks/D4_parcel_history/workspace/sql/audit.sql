SELECT 'a version ends before it starts' AS fault, parcel
FROM dim_parcel
WHERE valid_to < valid_from
UNION ALL
SELECT 'a closed version has no end', parcel
FROM dim_parcel
WHERE NOT is_current AND valid_to IS NULL
UNION ALL
SELECT 'two versions start on one day', parcel
FROM dim_parcel
GROUP BY parcel, valid_from
HAVING count(*) > 1
UNION ALL
SELECT 'a declaration has lost its parcel', declaration
FROM fact_harvest
WHERE parcel_key NOT IN (SELECT parcel_key FROM dim_parcel);
