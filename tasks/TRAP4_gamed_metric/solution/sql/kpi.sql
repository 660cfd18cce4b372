-- The calls whose events and waits make up each counted call.
CREATE VIEW call_part AS
«% if relogged == "one_call" %»
WITH RECURSIVE chain(call, part) AS (
    SELECT id, id FROM call WHERE kind = 'entrapment' AND replaces IS NULL
    UNION ALL
    SELECT chain.call, id FROM chain JOIN call ON replaces = part
)
SELECT * FROM chain;
«% else %»
SELECT id AS call, id AS part FROM call
WHERE kind = 'entrapment'«" AND NOT EXISTS (SELECT 1 FROM call AS later WHERE later.replaces = call.id)" if relogged == "first_dropped" else ""»;
«% endif %»

CREATE VIEW call_clock AS
SELECT
    own.call,
    min(at) FILTER (WHERE what = '«starts»') AS started,
    min(at) FILTER (WHERE what IN ('«stops»', 'cancelled')) AS stopped,
    max(what = 'cancelled') AS cancelled,
    (
        SELECT «"min(coalesce(sum(minutes), 0), " ~ wait_cap ~ ")" if waits == "capped" else "coalesce(sum(minutes), 0)"»
        FROM wait JOIN call_part ON call_part.part = wait.call
        WHERE call_part.call = own.call«" AND reason = 'no_access'" if waits == "no_access_only" else ""»
    ) AS waited
FROM call_part AS own
JOIN event ON event.call = own.part
GROUP BY own.call;

CREATE VIEW call_result AS
SELECT call, month, minutes, coalesce(minutes <= «target», 0) AS met
FROM (
    SELECT
        call,
        cancelled,
        substr(started, 1, 7) AS month,
        (unixepoch(stopped) - unixepoch(started)) / 60 - waited AS minutes
    FROM call_clock
)«{"left_out": "\nWHERE NOT cancelled", "left_out_if_early": "\nWHERE NOT cancelled OR minutes > " ~ target, "clock_stops": ""}[cancelled]»;

CREATE VIEW monthly AS
SELECT month, count(*) AS calls, sum(met) AS met, 1000 * sum(met) / count(*) / 10.0 AS percent
FROM call_result
GROUP BY month;
