WITH RECURSIVE failed AS (
    SELECT a.id AS adoption, b.id AS comeback
    FROM stay AS a JOIN stay AS b ON b.animal = a.animal AND b.id <> a.id
    WHERE a.outcome = 'adopted' AND b.arrived BETWEEN a.departed AND date(a.departed, '+«trial_days» days')
), entry (day, intake, outcome, live, length, cents) AS (
    SELECT arrived, «"id NOT IN (SELECT comeback FROM failed)" if returns == "both_undone" else "1"», 0, NULL, NULL, 0 FROM stay
    UNION ALL
    SELECT departed, 0, 0, NULL, NULL, 0 FROM stay WHERE departed IS NOT NULL
    UNION ALL
    SELECT departed, 0, 1,
        CASE outcome WHEN 'transferred' THEN «{"live": "1", "left_out": "NULL", "partners_only": "d.accredited IS 1"}[transfers]» ELSE outcome <> 'died' END,
        julianday(departed) - julianday(arrived)«{"nights": "", "days_inclusive": " + 1", "less_foster": " - (SELECT total(julianday(came_back) - julianday(went)) FROM foster_spell WHERE stay = s.id)"}[stay]»,
        0
    FROM stay AS s LEFT JOIN destination AS d ON d.id = s.destination
    WHERE departed IS NOT NULL«"" if returns == "both_count" else " AND s.id NOT IN (SELECT adoption FROM failed)"»
    UNION ALL
    SELECT «{"treated": "t.day", "left": "s.departed", "arrived": "s.arrived"}[vet_month]», 0, 0, NULL, NULL, cents
    FROM treatment AS t JOIN stay AS s ON s.id = t.stay
), calendar (first) AS (
«% if quiet_months == "omitted" %»
    SELECT DISTINCT date(day, 'start of month') FROM entry
«% else %»
    SELECT date(min(day), 'start of «"month" if quiet_months == "between" else "year"»') FROM entry
    UNION ALL
    SELECT date(first, '+1 month') FROM calendar
    WHERE first < (SELECT date(max(day), «"'start of month'" if quiet_months == "between" else "'start of year', '+11 months'"») FROM entry)
«% endif %»
)
SELECT
    strftime('%Y-%m', first) AS month,
    coalesce(sum(intake), 0) AS intakes,
    coalesce(sum(outcome), 0) AS outcomes,
    round(100 * avg(live), 1) AS live_percent,
    round(avg(length), 1) AS mean_stay,
    coalesce(sum(cents), 0) AS vet_cents
FROM calendar LEFT JOIN entry ON date(day, 'start of month') = first
WHERE first IS NOT NULL
GROUP BY first
ORDER BY first;
