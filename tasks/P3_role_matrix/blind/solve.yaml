format_version: 1
label: model-labelled
seed: 1
rules:
  reach: one_level
  bars: nearest_wins
  leavers: write_up
  remains: named_only
  cover: no_sign_off
executable: []
patch:
  sql/access.sql: |
    CREATE VIEW role_power AS
    WITH RECURSIVE p (role, action) AS (
        SELECT role, action FROM role_action
        UNION SELECT r.name, p.action FROM role AS r JOIN p ON r.builds_on = p.role
    ) SELECT * FROM p;

    CREATE VIEW unit_within AS
    WITH RECURSIVE w (top, code) AS (
        SELECT code, code FROM unit
        UNION SELECT w.top, u.code FROM unit AS u JOIN w ON u.parent = w.code
    ) SELECT * FROM w;

    CREATE VIEW access AS
    WITH own AS (
        SELECT person, unit, action FROM appointment JOIN role_power USING (role), clock
        WHERE today >= first_day AND (last_day IS NULL OR today <= last_day
            OR (action IN ('read', 'record') AND today <= date(last_day, '+60 days')))
    ), held AS (
        SELECT * FROM own
        UNION SELECT deputy, unit, action FROM own JOIN cover ON absent = person, clock
        WHERE today BETWEEN first_day AND last_day AND action <> 'sign_off'
    )
    SELECT DISTINCT h.person, u.code AS unit, h.action
    FROM held AS h
    JOIN unit AS u ON u.code = h.unit OR (u.parent = h.unit AND NOT u.human_remains)
    WHERE NOT EXISTS (
        SELECT 1 FROM bar AS b JOIN unit_within AS w ON w.top = b.unit AND w.code = u.code
        WHERE b.person = h.person AND b.action = h.action AND NOT EXISTS (
            SELECT 1 FROM unit_within AS x WHERE x.top = b.unit AND x.code = h.unit AND x.code <> x.top));
