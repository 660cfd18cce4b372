INSERT INTO cabinets (code, room, shelves, replaced_by) VALUES
    ('C12', 'Long gallery', 8, NULL),
    ('C14', 'Long gallery', 12, NULL),
    ('F1', 'Fern room', 6, NULL),
    ('B3', 'Basement', 5, 'C14');

INSERT INTO families (name, home_cabinet) VALUES
    ('Rosaceae', 'C12'),
    ('Cyperaceae', 'C14'),
    ('Aspleniaceae', 'F1');

INSERT INTO taxa (id, name, family) VALUES
    (1, 'Rubus chamaemorus', 'Rosaceae'),
    (2, 'Carex limosa', 'Cyperaceae'),
    (3, 'Asplenium viride', 'Aspleniaceae');

INSERT INTO sheets (barcode, taxon_id, collector, collected_on, is_type, location) VALUES
    ('«prefix»000001', 1, '«curator»', '1998-07-14', 0, 'C12/4'),
    ('«prefix»000002', 1, NULL, '1911-06-02', 1, ' c12 / 04'),
    ('«prefix»000003', 2, '«curator»', '2004-08-21', 0, 'C14'),
    ('«prefix»000004', 2, NULL, '1936-08-09', 0, 'B3/2'),
    ('«prefix»000005', 3, NULL, '1952-05-30', 0, 'box by the window'),
    ('«prefix»000006', 3, NULL, '1952-05-30', 0, 'F1/top'),
    ('«prefix»000007', 3, '«curator»', '2023-09-11', 0, NULL);

INSERT INTO requests (sheet_id, visitor, fetched_on) VALUES
    (1, 'Sedge study group', '2024-02-05'),
    (3, 'Sedge study group', NULL),
    (4, 'Sedge study group', NULL);
