«% extends "workspace/db/40_views.sql" %»
«% block views %»
CREATE VIEW stud_totals AS
SELECT id AS stud_id,
       (SELECT count(*) FROM ponies WHERE breeder_id = studs.id) AS bred,
       (SELECT count(*) FROM transfers WHERE to_stud = studs.id) AS bought
FROM studs;

-- Goes through the ponies from the oldest, gathering the ids of the main section in a list.
CREATE VIEW sections AS
WITH RECURSIVE by_age AS (
    SELECT p.*, dam.sire_id AS damsire_id, row_number() OVER (ORDER BY p.born_on, p.id) AS n
    FROM ponies AS p LEFT JOIN ponies AS dam ON dam.id = p.dam_id
), walk (n, ids) AS (
    SELECT 0, ','
    UNION ALL
    SELECT p.n, ids || CASE WHEN p.foundation OR (
«% if section != "dam_line" %»
        instr(ids, ',' || p.sire_id || ',') AND
«% endif %»
        (instr(ids, ',' || p.dam_id || ',')«" OR instr(ids, ',' || p.damsire_id || ',')" if section == "graded_up" else ""»)
    ) THEN p.id || ',' ELSE '' END
    FROM walk JOIN by_age AS p ON p.n = walk.n + 1
)
SELECT id AS pony_id, iif(instr(ids, ',' || id || ','), 'main', 'annex') AS section
FROM ponies, (SELECT ids FROM walk ORDER BY n DESC LIMIT 1);

CREATE VIEW keepers AS
SELECT id AS pony_id, coalesce((
    SELECT to_stud FROM transfers AS t
    WHERE t.pony_id = ponies.id«" AND countersigned" if keeper == "countersigned" else ""»
    ORDER BY «"recorded_on" if keeper == "recorded_on" else "sold_on"» DESC, t.id DESC LIMIT 1
), breeder_id) AS stud_id
FROM ponies WHERE died_on IS NULL;
«% endblock %»
