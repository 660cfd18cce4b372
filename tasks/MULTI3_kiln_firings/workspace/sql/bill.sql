-- Members pay by the heat that they asked for, whatever the kiln then did.
WITH tariff (from_c, below_c, pence) AS (
    VALUES (0, 1050, 900), (1050, 1200, 1400), (1200, 1400, 2100)
)
SELECT f.member, count(*) AS firings, sum(t.pence) AS pence
FROM firing AS f
JOIN tariff AS t ON f.target_c >= t.from_c AND f.target_c < t.below_c
GROUP BY f.member
ORDER BY f.member;
