SELECT
    site,
    count(reported_at) AS callouts,
    avg((julianday(arrived_at) - julianday(reported_at)) * 1440) AS minutes,
    asked_minutes AS safe,
    asked_minutes AS offer
FROM site
JOIN callout USING (site)
GROUP BY site
ORDER BY site;
