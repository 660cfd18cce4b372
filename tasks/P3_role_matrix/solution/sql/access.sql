CREATE VIEW role_power AS
WITH RECURSIVE power(role, action) AS (
    SELECT role, action FROM role_action
    UNION
    SELECT role.name, power.action FROM role JOIN power ON power.role = role.builds_on
)
SELECT * FROM power;

CREATE VIEW unit_path AS
WITH RECURSIVE path(above, below, depth) AS (
    SELECT code, code, 0 FROM unit
    UNION ALL
    SELECT above, code, depth + 1 FROM path JOIN unit ON parent = below
)
SELECT * FROM path;

CREATE VIEW own_power AS
SELECT person, unit, action
FROM appointment JOIN role_power USING (role) JOIN clock ON today >= first_day
WHERE today <= coalesce(last_day, today)«{
  "nothing": "",
  "read_for_ever": " OR action = 'read'",
  "write_up": "\n   OR action IN ('read', 'record') AND today <= date(last_day, '+" ~ write_up_days ~ " days')",
}[leavers]»;

CREATE VIEW held_power AS
SELECT * FROM own_power
UNION
SELECT deputy, lent.unit, action
FROM cover
JOIN clock ON today BETWEEN cover.first_day AND cover.last_day
JOIN own_power AS lent ON lent.person = absent«{
  "everything": "",
  "no_sign_off": "\nWHERE action <> 'sign_off'",
  "where_known": "\nJOIN appointment AS own ON own.person = deputy AND own.unit = lent.unit
    AND today BETWEEN own.first_day AND coalesce(own.last_day, today)",
}[cover]»;

CREATE VIEW access AS
SELECT DISTINCT held.person, unit.code AS unit, held.action
FROM held_power AS held
JOIN unit_path AS reach ON reach.above = held.unit«{"all_below": "", "one_level": " AND reach.depth <= 1", "read_further": " AND (reach.depth <= 1 OR held.action = 'read')"}[reach]»
JOIN unit ON unit.code = reach.below
JOIN person ON person.name = held.person
WHERE (NOT human_remains OR «{"inducted": "inducted", "named_only": "reach.depth = 0", "read_only": "reach.depth = 0 OR held.action = 'read'"}[remains]»)
  AND NOT EXISTS (
    SELECT 1 FROM bar JOIN unit_path AS barred ON barred.above = bar.unit
    WHERE bar.person = held.person AND bar.action = held.action AND barred.below = unit.code«{"always_win": "", "nearest_wins": "\n      AND barred.depth <= reach.depth", "that_unit_only": "\n      AND barred.depth = 0"}[bars]»
);
