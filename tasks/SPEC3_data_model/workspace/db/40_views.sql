CREATE VIEW printed_book AS
SELECT p.id, s.prefix || ' ' || p.name AS full_name, p.sex, substr(p.born_on, 1, 4) AS year,
       sire.name AS sire, dam.name AS dam
FROM ponies AS p
JOIN studs AS s ON s.id = p.breeder_id
LEFT JOIN ponies AS sire ON sire.id = p.sire_id
LEFT JOIN ponies AS dam ON dam.id = p.dam_id
WHERE NOT p.withdrawn;

«% block views %»
CREATE VIEW stud_totals AS
SELECT s.id AS stud_id, count(p.id) AS bred, count(t.id) AS bought
FROM studs AS s
LEFT JOIN ponies AS p ON p.breeder_id = s.id
LEFT JOIN transfers AS t ON t.to_stud = s.id
GROUP BY s.id;
«% endblock %»
