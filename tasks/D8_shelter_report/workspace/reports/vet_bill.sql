-- To check the vet's quarterly bill against.
SELECT
    strftime('%Y', t.day) || '-Q' || ((strftime('%m', t.day) + 2) / 3) AS quarter,
    a.species,
    t.what,
    count(*) AS times,
    sum(t.cents) AS cents
FROM treatment AS t
JOIN stay AS s ON s.id = t.stay
JOIN animal AS a ON a.id = s.animal
GROUP BY quarter, a.species, t.what
ORDER BY quarter, cents DESC;
