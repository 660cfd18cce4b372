SELECT
    depot,
    coalesce(cause, 'not recorded') AS cause,
    count(*) AS callouts,
    round(100.0 * count(*) / sum(count(*)) OVER (PARTITION BY depot)) AS percent,
    round(avg(unixepoch(running_at) - unixepoch(arrived_at)) / 60) AS mean_minutes_on_site
FROM callout
JOIN site USING (site)
GROUP BY depot, callout.cause
ORDER BY depot, callouts DESC;
