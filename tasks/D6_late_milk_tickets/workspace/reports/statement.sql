-- What each farm has earned since it was last paid, at «price» cents a litre.
WITH entry AS (
    SELECT farm, litres AS collected, 0 AS adjusted
    FROM farm_day, calendar
    WHERE day > paid_through
    UNION ALL
    SELECT farm, 0, litres
    FROM adjustment, calendar
    WHERE booked_on > paid_through
)
SELECT
    farm,
    sum(collected) AS collected,
    sum(adjusted) AS adjusted,
    sum(collected + adjusted) * «price» AS cents
FROM entry
GROUP BY farm
ORDER BY farm;
