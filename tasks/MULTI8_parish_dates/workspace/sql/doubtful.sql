-- For the editor: people whose entries may belong to two namesakes.
SELECT baptism.person
FROM entry AS baptism
JOIN entry AS burial ON burial.person = baptism.person AND burial.kind = 'burial'
WHERE baptism.kind = 'baptism'
  AND date(burial.written) < date(baptism.written);
