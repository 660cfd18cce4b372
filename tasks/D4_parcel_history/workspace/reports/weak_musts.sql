-- Declarations that are too low in sugar for the appellation, with the grower to write to.
WITH minimum (variety, must_weight) AS (
    VALUES ('Riesling', 60), ('Silvaner', 62), ('Pinot noir', 68)
)
SELECT
    d.grower,
    d.name,
    h.picked,
    h.kg,
    coalesce(m.must_weight, 65) - h.must_weight AS degrees_short
FROM fact_harvest AS h
JOIN dim_parcel AS d USING (parcel_key)
LEFT JOIN minimum AS m USING (variety)
WHERE h.must_weight < coalesce(m.must_weight, 65)
ORDER BY d.grower, h.picked;
