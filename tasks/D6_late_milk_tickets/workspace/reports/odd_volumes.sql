-- Days that are far from a farm's usual yield: a mistyped ticket, or a herd that is ill.
WITH recent AS (
    SELECT
        farm,
        day,
        litres,
        avg(litres) OVER earlier AS usual,
        count(*) OVER earlier AS days_known
    FROM farm_day
    WHERE litres > 0
    WINDOW earlier AS (PARTITION BY farm ORDER BY day ROWS BETWEEN 7 PRECEDING AND 1 PRECEDING)
)
SELECT farm, day, litres, round(usual) AS usual
FROM recent, calendar
WHERE day > paid_through
  AND days_known >= 3
  AND abs(litres - usual) > 0.3 * usual
ORDER BY day, farm;
