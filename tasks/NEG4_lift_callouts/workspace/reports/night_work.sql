WITH shift AS (
    SELECT
        depot,
        strftime('%Y-%m', reported_at) AS month,
        time(reported_at) NOT BETWEEN '07:00:00' AND '18:59:59' AS at_night,
        strftime('%w', reported_at) IN ('0', '6') AS at_weekend
    FROM callout
    JOIN site USING (site)
)
SELECT
    depot,
    month,
    sum(at_night) AS nights,
    sum(at_weekend AND NOT at_night) AS weekend_days,
    count(*) AS callouts
FROM shift
GROUP BY depot, month
ORDER BY depot, month;
