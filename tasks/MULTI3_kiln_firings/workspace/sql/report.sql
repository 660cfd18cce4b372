SELECT f.id AS firing,
       f.kiln,
       r.minute - (SELECT minute FROM reading WHERE firing = f.id ORDER BY rowid) AS length_min,
       (SELECT max(celsius) FROM reading WHERE firing = f.id) AS peak_c,
       NULL AS soak_min,
       NULL AS ramp_c_h
FROM firing AS f
JOIN reading AS r ON r.rowid = (SELECT max(rowid) FROM reading WHERE firing = f.id)
ORDER BY f.id;
