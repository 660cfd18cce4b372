-- The chart on the front page. An entry counts only if it surely falls within one decade.
SELECT substr(earliest, 1, 3) || '0s' AS decade,
       count(*) FILTER (WHERE kind = 'baptism') AS baptisms,
       count(*) FILTER (WHERE kind = 'marriage') AS marriages,
       count(*) FILTER (WHERE kind = 'burial') AS burials
FROM entry
WHERE substr(earliest, 1, 3) = substr(latest, 1, 3)
GROUP BY decade
ORDER BY decade;
