SELECT
    site,
    reported_at,
    CASE
        WHEN dispatched_at IS NULL THEN 'waiting for an engineer'
        WHEN arrived_at IS NULL THEN 'on the way'
        ELSE 'under repair'
    END AS state
FROM callout
WHERE running_at IS NULL
ORDER BY reported_at;
