-- The green button. On an error, the panel shows the message and keeps the valve shut.
INSERT INTO fill (serial, day, bar, o2_percent, compressor) VALUES (?, ?, ?, ?, ?);

-- Undo.
DELETE FROM fill WHERE id = ?;

-- Undo, held down for five seconds.
DELETE FROM fill WHERE day = ? AND compressor = ?;
