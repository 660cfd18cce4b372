-- Today's holdings, which decide each grower's votes at the general meeting.
SELECT
    grower,
    count(*) AS parcels,
    round(sum(area_m2) / 10000.0, 2) AS hectares,
    round(total(area_m2) FILTER (WHERE organic_cert IS NOT NULL) / 10000.0, 2) AS organic_hectares,
    min(5, 1 + sum(area_m2) / 20000) AS votes
FROM dim_parcel
WHERE is_current AND status = 'registered'
GROUP BY grower
ORDER BY hectares DESC, grower;
