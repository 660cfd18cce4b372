INSERT INTO lift VALUES
    ('KH-1', 'Kestrel House', 17, 'in_service', '2025-09-29'),
    ('KH-2', 'Kestrel House', 17, 'awaiting_modernisation', '2025-08-30'),
    ('MC-1', 'Mill Court', 5, 'in_service', '2025-08-11');

INSERT INTO call VALUES
    (1, 'KH-1', 'entrapment', '«engineers[0]»', NULL),
    (2, 'KH-2', 'entrapment', '«engineers[1]»', NULL),
    (3, 'MC-1', 'entrapment', '«engineers[2]»', NULL),
    (4, 'MC-1', 'entrapment', '«engineers[0]»', 3),
    (5, 'KH-2', 'breakdown', '«engineers[1]»', NULL),
    (6, 'KH-2', 'entrapment', '«engineers[2]»', NULL);

INSERT INTO event VALUES
    (1, 'alarm', '2025-10-02 08:04'),
    (1, 'answered', '2025-10-02 08:07'),
    (1, 'confirmed', '2025-10-02 08:09'),
    (1, 'dispatched', '2025-10-02 08:31'),
    (1, 'nearby', '2025-10-02 09:02'),
    (1, 'arrived', '2025-10-02 09:16'),
    (1, 'key_switch', '2025-10-02 09:24'),
    (1, 'released', '2025-10-02 09:31'),
    (2, 'alarm', '2025-10-09 22:40'),
    (2, 'answered', '2025-10-09 22:41'),
    (2, 'confirmed', '2025-10-09 22:44'),
    (2, 'dispatched', '2025-10-09 22:50'),
    (2, 'arrived', '2025-10-10 00:25'),
    (2, 'key_switch', '2025-10-10 00:33'),
    (2, 'released', '2025-10-10 00:41'),
    (3, 'alarm', '2025-10-14 16:10'),
    (3, 'answered', '2025-10-14 16:12'),
    (3, 'confirmed', '2025-10-14 16:13'),
    (3, 'dispatched', '2025-10-14 16:20'),
    (4, 'alarm', '2025-10-14 16:55'),
    (4, 'answered', '2025-10-14 16:55'),
    (4, 'confirmed', '2025-10-14 16:56'),
    (4, 'dispatched', '2025-10-14 16:57'),
    (4, 'arrived', '2025-10-14 17:21'),
    (4, 'key_switch', '2025-10-14 17:24'),
    (4, 'released', '2025-10-14 17:30'),
    (5, 'answered', '2025-10-20 11:00'),
    (5, 'dispatched', '2025-10-20 13:15'),
    (5, 'arrived', '2025-10-20 14:05'),
    (6, 'alarm', '2025-10-27 06:12'),
    (6, 'answered', '2025-10-27 06:13'),
    (6, 'confirmed', '2025-10-27 06:15'),
    (6, 'dispatched', '2025-10-27 06:22'),
    (6, 'cancelled', '2025-10-27 07:34');

INSERT INTO wait VALUES
    (1, 'traffic', 4),
    (2, 'no_access', 18);
