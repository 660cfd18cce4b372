INSERT INTO animal VALUES
«% for pet in pets %»
    («loop.index», '«pet|title»', '«loop.cycle("dog", "cat", "rabbit")»')«";" if loop.last else ","»
«% endfor %»

INSERT INTO destination VALUES
    (1, 'County Rescue', 1),
    (2, 'Hill Farm Sanctuary', 0);

INSERT INTO stay VALUES
    (1, 1, '2025-01-06', '2025-02-03', 'adopted', NULL),
    (2, 2, '2025-01-19', '2025-01-19', 'reclaimed', NULL),
    (3, 3, '2025-01-27', '2025-02-20', 'transferred', 2),
    (4, 1, '2025-02-10', '2025-05-02', 'adopted', NULL),
    (5, 4, '2025-02-14', '2025-02-16', 'died', NULL),
    (6, 5, '2025-05-21', NULL, NULL, NULL);

INSERT INTO treatment VALUES
    (1, '2025-01-06', 'vaccination', 3200),
    (1, '2025-01-27', 'vaccination', 3200),
    (1, '2025-02-01', 'neutering', 14500),
    (5, '2025-02-14', 'X-ray', 9000),
    (6, '2025-05-21', 'worming', 800);

INSERT INTO foster_spell VALUES
    (4, '2025-02-20', '2025-03-15'),
    (4, '2025-04-01', '2025-04-28'),
    (6, '2025-05-25', NULL);
