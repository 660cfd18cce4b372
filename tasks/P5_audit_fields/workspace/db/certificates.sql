-- The three generations that a certificate shows. 'sd' is the sire's dam.
CREATE VIEW pedigree AS
WITH RECURSIVE line(tag, ancestor, place) AS (
    SELECT tag, tag, '' FROM sheep
    UNION ALL
    SELECT line.tag, iif(side = 's', sire, dam), place || side
    FROM line
    JOIN sheep ON sheep.tag = line.ancestor
    CROSS JOIN (SELECT 's' AS side UNION SELECT 'd')
    WHERE length(place) < 3
)
SELECT line.tag, place, ancestor, sheep.name
FROM line
JOIN sheep ON sheep.tag = line.ancestor
WHERE place <> '';

-- The office writes to these keepers, and asks for the certificate back.
CREATE VIEW stale_certificate AS
SELECT number, tag, keeper
FROM certificate
JOIN sheep USING (tag)
WHERE certificate.revision < sheep.revision;

-- The inspector's first question: who changed parents after a certificate went out?
CREATE VIEW late_pedigree_change AS
SELECT number, tag, field, was, now, actor, at
FROM certificate
JOIN audit USING (tag)
WHERE field IN ('sire', 'dam') AND at > issued;
