INSERT INTO people (id, name, email, phone, newsletter) VALUES
    (1, '«people[1]»', '«people[1]|lower»@example.com', '555-0101', 1),
    (2, '«people[2]»', NULL, '555-0102', 0),
    (3, '«people[3]»', '«people[3]|lower»@example.com', NULL, 1),
    (4, '«people[1]» (web form)', ' «people[1]»@Example.com', NULL, 0),
    (5, '«people[4]»', '', NULL, 0);

INSERT INTO patients (id, species, nickname, finder_id, pen, admitted_on, left_on, status) VALUES
    (1, 'hedgehog', 'Conker', 2, 'H3', '2024-10-02', NULL, 'in_care'),
    (2, 'tawny owl', 'Minerva', 1, NULL, '2024-08-19', '2024-09-30', 'released'),
    (3, 'swift', NULL, NULL, NULL, '2024-07-04', '2024-07-05', 'euthanised');

INSERT INTO treatments (patient_id, given_on, note) VALUES
    (1, '2024-10-02', 'Fluids and a heat pad'),
    (1, '2024-10-05', 'Wormed'),
    (2, '2024-08-19', 'Left wing strapped');

INSERT INTO donations (person_id, given_on, cents, tax_claimed) VALUES
    (1, '2023-12-20', 5000, 1),
    (4, '2024-09-01', 2000, 0),
    (5, '2024-03-11', 1000, 0);

INSERT INTO sponsorships (person_id, patient_id, monthly_cents, ended_on) VALUES
    (4, 1, 500, NULL),
    (1, 2, 800, '2024-09-30');
