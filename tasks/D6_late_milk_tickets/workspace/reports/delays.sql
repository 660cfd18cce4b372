-- How long tickets take to reach us, to show where a signal booster would help.
WITH first_heard AS (
    SELECT farm, min(seq), (julianday(received_at) - julianday(collected_at)) * 24 AS hours
    FROM inbox
    WHERE kind = 'pickup' AND source = 'tanker'
    GROUP BY ticket
)
SELECT
    farm,
    count(*) AS tickets,
    round(avg(hours), 1) AS mean_hours,
    round(max(hours), 1) AS worst_hours
FROM first_heard
GROUP BY farm
ORDER BY mean_hours DESC;
