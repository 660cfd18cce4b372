SELECT 'cards' AS what, count(*) AS count FROM card
UNION ALL
SELECT 'hydrants', count(*) FROM hydrant
UNION ALL
SELECT 'inspections', count(*) FROM inspection
UNION ALL
SELECT 'inspections without a flow', count(*) FROM inspection WHERE litres_per_minute IS NULL
UNION ALL
SELECT 'defects', count(*) FROM defect
UNION ALL
SELECT 'left over: ' || reason, count(*) FROM leftover GROUP BY reason;
