-- Planned calls for which we have no milk. The farm's tank may be about to overflow.
SELECT
    plan.farm,
    plan.day,
    (
        SELECT max(day) FROM farm_day AS earlier
        WHERE earlier.farm = plan.farm AND earlier.day < plan.day AND earlier.litres > 0
    ) AS last_collected
FROM round_plan AS plan
JOIN calendar ON plan.day < calendar.today
LEFT JOIN farm_day USING (farm, day)
WHERE coalesce(farm_day.litres, 0) = 0
ORDER BY plan.day DESC, plan.farm;
