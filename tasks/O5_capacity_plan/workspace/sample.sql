INSERT INTO review VALUES ('2025-06-30', 90);

INSERT INTO pools VALUES
    ('render', 0, «shelf_tb», 45),
    ('edit', 0, 60, 20),
    ('scans', 0, 60, 20),
    ('season-one', 1, 60, 20);

INSERT INTO shelves (pool, rack, size_tb, retires_on) VALUES
    ('render', 'A', 96, '2025-08-31'),
    ('render', 'A', 96, NULL),
    ('render', 'A', «shelf_tb», NULL),
    ('render', 'B', «shelf_tb», '2025-10-31'),
    ('render', 'B', 200, NULL),
    ('edit', 'B', 60, NULL),
    ('edit', 'B', 60, '2027-01-31'),
    ('season-one', 'C', 48, '2025-07-31');

WITH RECURSIVE days (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM days WHERE n < 35)
INSERT INTO samples
SELECT pool, date('2025-05-26', n || ' days') || ' ' || at, collector, base + rate * n + swing * (n % 7), 1
FROM days,
    (SELECT 'render' AS pool, 310 AS base, 3 AS rate, 4 AS swing UNION ALL SELECT 'edit', 40, 0, 1),
    (SELECT '02:00' AS at, 'north' AS collector UNION ALL SELECT '14:00', 'south');

INSERT INTO samples VALUES ('render', '2025-06-29 20:00', 'south', 9999, 0);

INSERT INTO bookings (pool, show, starts_on, size_tb, status) VALUES
    ('render', 'The Otter King', '2025-03-01', 150, 'confirmed'),
    ('render', 'Paper Moons', '2025-08-04', 110, 'confirmed'),
    ('render', 'Cereal spot', '2025-07-21', 15, 'bid'),
    ('render', 'Museum dome', '2025-09-01', 70, 'bid'),
    ('edit', 'Paper Moons', '2025-09-15', 25, 'confirmed'),
    ('scans', 'Clay pilot', '2025-07-14', 12, 'cancelled');
