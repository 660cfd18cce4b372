-- What each owner pays for a year's gas. Oxygen is charged by the point above air.
SELECT c.owner,
       count(*) AS fills,
       sum(«pence» + 25 * (f.o2_percent - 21)) AS pence
FROM fill AS f
JOIN cylinder AS c USING (serial)
WHERE NOT f.void AND strftime('%Y', f.day) = :year
GROUP BY c.owner
ORDER BY c.owner;
