-- Who is in our care today, for the board in the hall.
SELECT
    a.name,
    a.species,
    s.arrived,
    CASE
        WHEN EXISTS (SELECT 1 FROM foster_spell WHERE stay = s.id AND came_back IS NULL) THEN 'in foster'
        ELSE 'on site'
    END AS place,
    (SELECT max(day) FROM treatment WHERE stay = s.id) AS last_treated,
    (SELECT count(*) FROM stay WHERE animal = a.id) - 1 AS earlier_stays
FROM stay AS s
JOIN animal AS a ON a.id = s.animal
WHERE s.departed IS NULL
ORDER BY s.arrived, a.name;
