-- The colour of each hydrant's dot.
SELECT
    h.number,
    h.street,
    i.litres_per_minute,
    CASE
        WHEN EXISTS (
            SELECT 1 FROM defect JOIN defect_code USING (code) WHERE card = i.card AND stops_use
        ) THEN 'black'
        WHEN i.litres_per_minute IS NULL THEN 'grey'
        WHEN i.litres_per_minute >= 1600 THEN 'blue'
        WHEN i.litres_per_minute >= 800 THEN 'green'
        ELSE 'red'
    END AS colour
FROM hydrant AS h
LEFT JOIN latest_inspection AS i ON i.hydrant = h.number
ORDER BY h.number;
