-- Hydrants whose flow has fallen by a quarter from their best: the main may be furring up.
SELECT
    latest.hydrant,
    max(earlier.litres_per_minute) AS best,
    latest.litres_per_minute AS now
FROM latest_inspection AS latest
JOIN inspection AS earlier
    ON earlier.hydrant = latest.hydrant AND earlier.day < latest.day AND NOT earlier.void
GROUP BY latest.hydrant
HAVING now < 0.75 * best
ORDER BY 1.0 * now / best;
