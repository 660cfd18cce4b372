-- Streets in the order in which to visit them. Each hydrant is due every second year.
WITH due AS (
    SELECT h.street, h.number, i.day
    FROM hydrant AS h
    LEFT JOIN latest_inspection AS i ON i.hydrant = h.number
    WHERE i.day IS NULL OR i.day < date('now', '-2 years')
)
SELECT
    street,
    count(*) AS due,
    group_concat(number, ' ') AS hydrants,
    sum(day IS NULL) AS never_inspected,
    min(day) AS longest_ago
FROM due
GROUP BY street
ORDER BY never_inspected DESC, longest_ago;
