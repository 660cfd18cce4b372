INSERT INTO session VALUES (1, '«people[0]»', NULL, '2025-04-02T09:00');

INSERT INTO sheep (tag, name, sire, dam, keeper, keeper_phone, weight_kg) VALUES
    ('«flock»-01', '«sheep[0]»', NULL, NULL, '«people[1]»', '01632 960114', 81),
    ('«flock»-02', '«sheep[1]»', NULL, NULL, '«people[2]»', '01632 960377', 54),
    ('«flock»-07', '«sheep[2]»', NULL, '«flock»-02', '«people[2]»', '01632 960377', 38);

INSERT INTO certificate VALUES (1, '«flock»-07', 1, '2025-04-02T09:00');

UPDATE session SET acting_for = '«people[2]»', at = '2025-05-19T14:30';
UPDATE sheep SET sire = '«flock»-01' WHERE tag = '«flock»-07';
