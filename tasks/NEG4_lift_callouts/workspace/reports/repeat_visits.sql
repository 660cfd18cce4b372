WITH visit AS (
    SELECT
        site,
        cause,
        reported_at,
        lag(running_at) OVER (PARTITION BY site, cause ORDER BY reported_at) AS last_repaired
    FROM callout
    WHERE cause IS NOT NULL
)
SELECT
    site,
    cause,
    reported_at,
    CAST(julianday(reported_at) - julianday(last_repaired) AS INTEGER) AS days_since_repair
FROM visit
WHERE reported_at < datetime(last_repaired, '+14 days')
ORDER BY site, reported_at;
