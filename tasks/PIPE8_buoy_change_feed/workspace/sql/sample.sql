INSERT INTO aid (number, name, kind, lat, lon, light, inspected) VALUES
    ('A«first»', '«shoals[0]|title» Head', 'lighthouse', 55.125, -6.5, 'Fl(3).15s', '2025-04-02'),
    ('A«first + 1»', '«shoals[1]|title» Spit', 'buoy', 55.1375, -6.475, 'Q.G', '2024-10-19'),
    ('A«first + 2»', '«shoals[2]|title» Rock', 'beacon', 55.15, -6.4625, NULL, NULL);
