BEGIN;

INSERT OR IGNORE INTO hydrant (number, street)
SELECT CAST(replace(hydrant, 'H', '') AS INTEGER), street
FROM card;

COMMIT;
