-- Yield for each vintage and variety. Above 12,000 kg a hectare, the wine loses its appellation.
WITH by_parcel AS (
    SELECT
        strftime('%Y', h.picked) AS vintage,
        d.variety,
        d.area_m2,
        sum(h.kg) AS kg,
        sum(h.kg * h.must_weight) AS sugar
    FROM fact_harvest AS h
    JOIN dim_parcel AS d USING (parcel_key)
    GROUP BY vintage, d.parcel_key
)
SELECT
    vintage,
    variety,
    sum(kg) AS kg,
    sum(kg) * 10000 / sum(area_m2) AS kg_per_ha,
    sum(sugar) / sum(kg) AS must_weight,
    sum(kg * 10000 > 12000 * area_m2) AS parcels_over_the_limit
FROM by_parcel
GROUP BY vintage, variety
ORDER BY vintage, variety;
