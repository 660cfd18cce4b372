«% for event in ["INSERT", "UPDATE"] %»
CREATE TRIGGER check_«event|lower» AFTER «event» ON ponies
BEGIN
    SELECT RAISE(ABORT, 'died before birth') WHERE NEW.died_on < NEW.born_on;

    SELECT RAISE(ABORT, 'not a possible sire') FROM ponies
    WHERE id = NEW.sire_id AND (sex <> 'M' OR born_on >= NEW.born_on
«% if dead_sire != "any_time" %»
        OR (NEW.born_on > date(died_on, '+365 days')«" AND NEW.method = 'natural'" if dead_sire == "by_insemination" else ""»)
«% endif %»
    );

    SELECT RAISE(ABORT, 'not a possible dam') FROM ponies
    WHERE id = NEW.dam_id AND (sex <> 'F' OR born_on >= NEW.born_on OR died_on < NEW.born_on);

    SELECT RAISE(ABORT, 'the name is taken') FROM ponies
    WHERE id <> NEW.id AND lower(name) = lower(NEW.name)«{"book": "", "stud": " AND breeder_id = NEW.breeder_id", "living": " AND died_on IS NULL AND NEW.died_on IS NULL"}[names]»;

    SELECT RAISE(ABORT, 'too close to another foaling') FROM ponies
    WHERE dam_id = NEW.dam_id AND born_on <> NEW.born_on
«% if foalings == "gap_but_embryos" %»
        AND 'embryo' NOT IN (method, NEW.method)
«% endif %»
        AND «"substr(born_on, 1, 4) = substr(NEW.born_on, 1, 4)" if foalings == "one_a_year" else "abs(julianday(born_on) - julianday(NEW.born_on)) < %d" % gap»;
END;

«% endfor %»
CREATE TRIGGER delete_pony BEFORE DELETE ON ponies
BEGIN
«% if deleting == "unlink" %»
    UPDATE ponies SET sire_id = NULL WHERE sire_id = OLD.id;
    UPDATE ponies SET dam_id = NULL WHERE dam_id = OLD.id;
«% else %»
«% if deleting == "withdraw" %»
    UPDATE ponies SET withdrawn = 1 WHERE id = OLD.id;
«% endif %»
    SELECT «"RAISE(IGNORE)" if deleting == "withdraw" else "RAISE(ABORT, 'it has foals')"» FROM ponies WHERE OLD.id IN (sire_id, dam_id);
«% endif %»
    DELETE FROM transfers WHERE pony_id = OLD.id;
END;
