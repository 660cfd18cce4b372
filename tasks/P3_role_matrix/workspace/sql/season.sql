INSERT INTO clock VALUES ('2025-07-15');

INSERT INTO role VALUES
    ('visitor', NULL),
    ('student', 'visitor'),
    ('supervisor', 'student'),
    ('director', 'supervisor');

INSERT INTO role_action VALUES
    ('visitor', 'read'),
    ('student', 'record'),
    ('supervisor', 'amend'),
    ('director', 'sign_off');

INSERT INTO unit VALUES
    ('FEN', NULL, 0),
    ('causeway', 'FEN', 0),
    ('barrow', 'FEN', 0),
    ('T1', 'causeway', 0),
    ('T2', 'causeway', 0),
    ('T3', 'barrow', 0),
    ('post-row', 'T1', 0),
    ('ring-ditch', 'T3', 0),
    ('grave-1', 'T3', 1);

INSERT INTO person VALUES
«% for name in people %»
    ('«name»', «loop.index % 2»)«";" if loop.last else ","»
«% endfor %»

INSERT INTO appointment VALUES
    ('«people[0]»', 'director', 'FEN', '2023-04-01', NULL),
    ('«people[0]»', 'director', 'T1', '2025-07-15', '2025-07-15'),
    ('«people[1]»', 'supervisor', 'causeway', '2025-06-02', '2025-09-12'),
    ('«people[2]»', 'supervisor', 'T3', '2025-06-02', '2025-09-12'),
    ('«people[3]»', 'student', 'T1', '2025-07-07', '2025-07-18'),
    ('«people[4]»', 'student', 'T2', '2025-06-16', '2025-07-04');

INSERT INTO cover VALUES ('«people[2]»', '«people[1]»', '2025-07-14', '2025-07-20');

INSERT INTO bar VALUES ('«people[1]»', 'T2', 'amend', 'is examining the thesis on this trench');

INSERT INTO sheet VALUES
    (101, 'T1', 'Desiccated peat under the ploughsoil', '«people[3]»', '2025-07-08', '«people[0]»'),
    (102, 'T1', 'Brushwood layer, laid north to south', '«people[3]»', '2025-07-11', NULL),
    (103, 'post-row', 'Oak stake with axe facets', '«people[1]»', '2025-07-14', NULL),
    (201, 'T2', 'Grey silt with shell', '«people[4]»', '2025-07-03', NULL),
    (301, 'ring-ditch', 'Primary fill, gravel', '«people[2]»', '2025-06-24', '«people[0]»'),
    (302, 'grave-1', 'Oval cut, crouched burial', '«people[2]»', '2025-07-09', NULL);
