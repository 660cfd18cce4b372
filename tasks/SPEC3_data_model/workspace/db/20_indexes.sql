CREATE INDEX ponies_by_sire ON ponies (sire_id);
CREATE INDEX ponies_by_dam ON ponies (dam_id, born_on);
CREATE INDEX transfers_by_pony ON transfers (pony_id);
