INSERT INTO history (at, actor, op, result_id, value, status, note)
SELECT «{"now": "now", "measured": "measured_at", "received": "received_at"}[baseline]», 'migration', 'baseline', r.id, value, status, note
FROM results AS r JOIN samples AS s ON s.id = r.sample_id, session
WHERE r.id NOT IN (SELECT result_id FROM history)
ORDER BY r.id;
