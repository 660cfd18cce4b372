SELECT
    strftime('%Y-%m', s.arrived) AS month,
    count(*) AS intakes,
    count(s.outcome) AS outcomes,
    100 * sum(s.outcome <> 'died') / count(*) AS live_percent,
    round(avg(julianday(s.departed) - julianday(s.arrived)), 1) AS mean_stay,
    sum(t.cents) AS vet_cents
FROM stay AS s
LEFT JOIN treatment AS t ON t.stay = s.id
LEFT JOIN foster_spell AS f ON f.stay = s.id
GROUP BY month
ORDER BY month;
