SELECT id, written
FROM entry
ORDER BY written;
