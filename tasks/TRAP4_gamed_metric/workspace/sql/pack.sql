-- The other pages of the monthly pack.

CREATE VIEW missed_call AS
SELECT month, call.id AS call, block, engineer, minutes
FROM call_result
JOIN call ON call.id = call_result.call
JOIN lift ON lift.id = call.lift
WHERE NOT met
ORDER BY month, call.id;

CREATE VIEW repeat_offender AS
SELECT
    lift.id AS lift,
    block,
    sum(kind = 'entrapment') AS entrapments,
    sum(kind = 'breakdown') AS breakdowns
FROM lift
JOIN call ON call.lift = lift.id
WHERE kind <> 'nuisance'
GROUP BY lift.id
HAVING count(*) >= 3
ORDER BY count(*) DESC;

CREATE VIEW engineer_load AS
SELECT
    engineer,
    count(*) AS calls,
    sum(time(sent) NOT BETWEEN '07:00' AND '19:00') AS out_of_hours
FROM call
JOIN (
    SELECT call, min(at) AS sent FROM event WHERE what = 'dispatched' GROUP BY call
) AS dispatch ON dispatch.call = call.id
GROUP BY engineer;

-- Towers are serviced monthly, and low blocks quarterly.
CREATE VIEW overdue_service AS
SELECT id AS lift, block, due
FROM (
    SELECT *, date(last_serviced, iif(floors > 8, '+1 month', '+3 months')) AS due FROM lift
)
WHERE due < (SELECT date(max(at)) FROM event)
ORDER BY due;
