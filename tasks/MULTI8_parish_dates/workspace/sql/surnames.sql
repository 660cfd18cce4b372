-- The index of surnames, with the years in which each is found.
WITH named AS (
    -- rtrim strips the last word, and what it stripped is the surname.
    SELECT substr(name, length(rtrim(name, replace(name, ' ', ''))) + 1) AS surname,
           person, earliest, latest
    FROM entry
)
SELECT surname,
       count(DISTINCT person) AS people,
       substr(min(earliest), 1, 4) AS first_year,
       substr(max(latest), 1, 4) AS last_year
FROM named
GROUP BY surname COLLATE NOCASE
ORDER BY surname COLLATE NOCASE;
