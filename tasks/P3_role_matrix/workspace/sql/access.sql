CREATE VIEW role_power AS
SELECT role, action FROM role_action
UNION
SELECT role.name, role_action.action
FROM role
JOIN role_action ON role_action.role = role.builds_on;

CREATE VIEW access AS
SELECT DISTINCT appointment.person, appointment.unit, role_power.action
FROM appointment
JOIN role_power USING (role)
JOIN clock ON today BETWEEN first_day AND coalesce(last_day, today);
