format_version: 1
label: model-labelled
seed: 2
rules:
  names: book
  dead_sire: any_time
  foalings: gap
  deleting: withdraw
  section: dam_line
  keeper: countersigned
executable: []
patch:
  db/30_rules.sql: |
    CREATE TRIGGER pony_insert AFTER INSERT ON ponies
    BEGIN
        SELECT RAISE(ABORT, 'the sire must be an older male') FROM ponies
        WHERE id = NEW.sire_id AND (sex <> 'M' OR born_on >= NEW.born_on);
        SELECT RAISE(ABORT, 'the dam must be an older, living female') FROM ponies
        WHERE id = NEW.dam_id AND (sex <> 'F' OR born_on >= NEW.born_on OR died_on < NEW.born_on);
        SELECT RAISE(ABORT, 'died before birth') WHERE NEW.died_on < NEW.born_on;
        SELECT RAISE(ABORT, 'the name is taken') FROM ponies
        WHERE id <> NEW.id AND name = NEW.name COLLATE NOCASE;
        SELECT RAISE(ABORT, 'foalings too close') FROM ponies
        WHERE dam_id = NEW.dam_id AND born_on <> NEW.born_on
            AND abs(julianday(born_on) - julianday(NEW.born_on)) < 320;
    END;

    -- A bare withdrawal must never fail.
    CREATE TRIGGER pony_update AFTER UPDATE ON ponies
    WHEN NOT (NEW.withdrawn AND NOT OLD.withdrawn AND (NEW.id, NEW.name, NEW.sex, NEW.born_on, NEW.died_on, NEW.sire_id, NEW.dam_id, NEW.breeder_id, NEW.method, NEW.foundation) IS (OLD.id, OLD.name, OLD.sex, OLD.born_on, OLD.died_on, OLD.sire_id, OLD.dam_id, OLD.breeder_id, OLD.method, OLD.foundation))
    BEGIN
        SELECT RAISE(ABORT, 'the sire must be an older male') FROM ponies
        WHERE id = NEW.sire_id AND (sex <> 'M' OR born_on >= NEW.born_on);
        SELECT RAISE(ABORT, 'the dam must be an older, living female') FROM ponies
        WHERE id = NEW.dam_id AND (sex <> 'F' OR born_on >= NEW.born_on OR died_on < NEW.born_on);
        SELECT RAISE(ABORT, 'died before birth') WHERE NEW.died_on < NEW.born_on;
        SELECT RAISE(ABORT, 'the name is taken') FROM ponies
        WHERE id <> NEW.id AND name = NEW.name COLLATE NOCASE;
        SELECT RAISE(ABORT, 'foalings too close') FROM ponies
        WHERE dam_id = NEW.dam_id AND born_on <> NEW.born_on
            AND abs(julianday(born_on) - julianday(NEW.born_on)) < 320;
    END;

    CREATE TRIGGER pony_delete BEFORE DELETE ON ponies
    BEGIN
        UPDATE ponies SET withdrawn = 1 WHERE id = OLD.id AND NOT withdrawn
            AND EXISTS (SELECT 1 FROM ponies WHERE OLD.id IN (sire_id, dam_id));
        SELECT RAISE(IGNORE) FROM ponies WHERE OLD.id IN (sire_id, dam_id);
        DELETE FROM transfers WHERE pony_id = OLD.id;
    END;
  db/40_views.sql: |
    CREATE VIEW printed_book AS
    SELECT p.id, s.prefix || ' ' || p.name AS full_name, p.sex, substr(p.born_on, 1, 4) AS year,
           sire.name AS sire, dam.name AS dam
    FROM ponies AS p
    JOIN studs AS s ON s.id = p.breeder_id
    LEFT JOIN ponies AS sire ON sire.id = p.sire_id
    LEFT JOIN ponies AS dam ON dam.id = p.dam_id
    WHERE NOT p.withdrawn;

    CREATE VIEW stud_totals AS
    SELECT s.id AS stud_id,
           (SELECT count(*) FROM ponies WHERE breeder_id = s.id) AS bred,
           (SELECT count(*) FROM transfers WHERE to_stud = s.id) AS bought
    FROM studs AS s;

    CREATE VIEW sections (pony_id, section) AS
    WITH RECURSIVE line (id) AS (
        SELECT id FROM ponies WHERE foundation
        UNION SELECT p.id FROM ponies AS p JOIN line ON p.dam_id = line.id
    )
    SELECT id, CASE WHEN id IN line THEN 'main' ELSE 'annex' END FROM ponies;

    CREATE VIEW keepers (pony_id, stud_id) AS
    SELECT p.id, coalesce((SELECT to_stud FROM transfers AS t WHERE t.pony_id = p.id AND countersigned
                           ORDER BY sold_on DESC, t.id DESC LIMIT 1), p.breeder_id)
    FROM ponies AS p WHERE died_on IS NULL;
