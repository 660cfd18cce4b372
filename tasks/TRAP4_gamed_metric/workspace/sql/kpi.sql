CREATE VIEW call_clock AS
SELECT
    call.id AS call,
    min(started.at) AS started,
    min(stopped.at) AS stopped,
    (SELECT coalesce(sum(minutes), 0) FROM wait WHERE wait.call = call.id) AS waited
FROM call
JOIN lift ON lift.id = call.lift AND lift.status = 'in_service'
JOIN event AS started ON started.call = call.id AND started.what = 'dispatched'
JOIN event AS stopped ON stopped.call = call.id AND stopped.what IN ('nearby', 'arrived')
WHERE call.kind = 'entrapment'
GROUP BY call.id;

CREATE VIEW call_result AS
SELECT call, month, minutes, minutes <= «target» AS met
FROM (
    SELECT
        call,
        substr(started, 1, 7) AS month,
        (unixepoch(stopped) - unixepoch(started)) / 60 - waited AS minutes
    FROM call_clock
)
WHERE minutes <= 180; -- Data cleaning.

CREATE VIEW monthly AS
SELECT
    month,
    count(*) AS calls,
    sum(met) AS met,
    (100 * sum(met) + count(*) - 1) / count(*) AS percent
FROM call_result
GROUP BY month;
