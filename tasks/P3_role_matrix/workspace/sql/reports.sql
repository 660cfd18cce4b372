-- What a tablet lists after login.
CREATE VIEW readable_sheet AS
SELECT access.person, sheet.*
FROM sheet
JOIN access ON access.unit = sheet.unit AND access.action = 'read';

-- Nobody signs off their own sheet.
CREATE VIEW sign_off_queue AS
SELECT access.person, sheet.context, julianday(today) - julianday(recorded_on) AS days_waiting
FROM sheet
JOIN access ON access.unit = sheet.unit AND access.action = 'sign_off'
CROSS JOIN clock
WHERE sheet.signed_by IS NULL AND sheet.recorded_by <> access.person;

-- For the morning meeting: a trench cannot be backfilled until its sheets are signed.
CREATE VIEW stuck_sheet AS
SELECT unit, context
FROM sheet
WHERE signed_by IS NULL AND context NOT IN (SELECT context FROM sign_off_queue);

CREATE VIEW unstaffed_unit AS
SELECT code
FROM unit
WHERE NOT EXISTS (SELECT 1 FROM unit AS child WHERE child.parent = unit.code)
  AND code NOT IN (SELECT unit FROM access WHERE action = 'record');

CREATE VIEW progress AS
SELECT
    unit,
    count(*) AS sheets,
    count(signed_by) AS signed,
    max(recorded_on) AS last_recorded
FROM sheet
GROUP BY unit;

CREATE VIEW leaving_this_week AS
SELECT person, unit, last_day, (
    SELECT count(*) FROM sheet WHERE recorded_by = person AND signed_by IS NULL
) AS unsigned_sheets
FROM appointment
JOIN clock ON last_day BETWEEN today AND date(today, '+6 days');
