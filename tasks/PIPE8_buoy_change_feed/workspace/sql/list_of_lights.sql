-- The pilots' pocket list, from north to south, in degrees and minutes.
WITH position AS (
    SELECT *, abs(lat) AS y, abs(lon) AS x
    FROM aid
    WHERE withdrawn IS NULL
)
SELECT
    number,
    name,
    kind,
    printf('%02d %05.2f %s', y, (y - CAST(y AS INTEGER)) * 60, iif(lat < 0, 'S', 'N')) AS latitude,
    printf('%03d %05.2f %s', x, (x - CAST(x AS INTEGER)) * 60, iif(lon < 0, 'W', 'E')) AS longitude,
    coalesce(light, 'unlit') AS light
FROM position
ORDER BY lat DESC, number;
