-- For the editor: people whose entries may belong to two namesakes.
SELECT DISTINCT baptism.person
FROM entry AS baptism
JOIN entry AS burial ON burial.person = baptism.person AND burial.kind = 'burial'
WHERE baptism.kind = 'baptism'
  AND «{
    "certain": "burial.latest < baptism.earliest",
    "possible": "burial.earliest < baptism.latest",
    "certain_or_too_old": "(burial.latest < baptism.earliest OR burial.earliest > date(baptism.latest, '+100 years'))"}[queried]»
ORDER BY baptism.person;
