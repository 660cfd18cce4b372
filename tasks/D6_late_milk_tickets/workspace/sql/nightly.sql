BEGIN;

INSERT INTO farm_day (farm, day, litres)
SELECT farm, date(collected_at), sum(litres)
FROM inbox
WHERE kind = 'pickup'
  AND collected_at > (SELECT high_water FROM progress)
GROUP BY farm, date(collected_at)
ON CONFLICT (farm, day) DO UPDATE SET litres = litres + excluded.litres;

UPDATE progress
SET high_water = coalesce((SELECT max(collected_at) FROM inbox), '');

COMMIT;
