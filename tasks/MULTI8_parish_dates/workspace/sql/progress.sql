-- For the volunteers' page: how far each volume has got, and how much needs a second look.
SELECT volume,
       count(*) AS entries,
       count(*) FILTER (WHERE earliest IS NULL) AS unreadable,
       count(*) FILTER (WHERE earliest < latest) AS inexact,
       min(earliest) AS opens,
       max(latest) AS closes
FROM entry
GROUP BY volume
ORDER BY opens NULLS LAST, volume;
