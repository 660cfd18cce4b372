-- The list for the waterworks, with what stops a hydrant's use first.
SELECT
    h.street,
    h.number,
    i.day AS found,
    group_concat(c.meaning, '; ') AS work,
    max(c.stops_use) AS urgent
FROM latest_inspection AS i
JOIN hydrant AS h ON h.number = i.hydrant
JOIN defect AS d USING (card)
JOIN defect_code AS c USING (code)
GROUP BY h.number
ORDER BY urgent DESC, h.street, h.number;
