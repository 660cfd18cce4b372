format_version: 1
label: model-labelled
seed: 0
rules:
  transfers: live
  returns: both_undone
  stay: less_foster
  vet_month: arrived
  quiet_months: whole_year
executable: []
patch:
  reports/monthly.sql: |
    WITH RECURSIVE marked AS (
        SELECT *,
            coalesce(outcome = 'adopted' AND julianday(lead(arrived) OVER w) - julianday(departed) BETWEEN 0 AND 21, 0) AS failed,
            coalesce(lag(outcome) OVER w = 'adopted' AND julianday(arrived) - julianday(lag(departed) OVER w) BETWEEN 0 AND 21, 0) AS returned
        FROM stay
        WINDOW w AS (PARTITION BY animal ORDER BY arrived, departed NULLS LAST, id)
    ), ended AS (
        SELECT substr(departed, 1, 7) AS month, outcome <> 'died' AS live,
            julianday(departed) - julianday(arrived)
            - (SELECT total(julianday(came_back) - julianday(went)) FROM foster_spell WHERE stay = marked.id) AS nights
        FROM marked WHERE departed IS NOT NULL AND NOT failed
    ), months (month) AS (
        SELECT substr(min(arrived), 1, 4) || '-01' FROM stay HAVING count(*) > 0
        UNION ALL
        SELECT strftime('%Y-%m', month || '-01', '+1 month') FROM months
        WHERE month < (SELECT substr(max(coalesce(departed, arrived)), 1, 4) || '-12' FROM stay)
    )
    SELECT m.month,
        (SELECT count(*) FROM marked WHERE substr(arrived, 1, 7) = m.month AND NOT returned) AS intakes,
        count(e.month) AS outcomes,
        round(100.0 * sum(live) / count(live), 1) AS live_percent,
        round(avg(nights), 1) AS mean_stay,
        (SELECT coalesce(sum(cents), 0) FROM treatment AS t JOIN stay AS s ON s.id = t.stay
         WHERE substr(arrived, 1, 7) = m.month) AS vet_cents
    FROM months AS m LEFT JOIN ended AS e ON e.month = m.month
    GROUP BY m.month
    ORDER BY m.month;
