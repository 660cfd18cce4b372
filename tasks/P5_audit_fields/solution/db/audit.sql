«% extends "workspace/db/audit.sql" %»
«% block changes %»
«% set fields = ["name", "sire", "dam", "keeper", "keeper_phone"] + {"nothing": ["weight_kg", "remarks"], "weight": ["remarks"], "weight_and_remarks": []}[exempt] %»
«% set mask = {"in_full": "@", "last_three": "'***' || substr(@, -3)", "fact_only": "iif(@ IS NULL, NULL, 'withheld')"}[phone] %»
CREATE VIEW signature AS
SELECT «{"operator": "operator", "member": "coalesce(acting_for, operator)", "both": "operator || coalesce(' for ' || acting_for, '')"}[actor]» AS actor, at FROM session;

CREATE TRIGGER sheep_changed AFTER UPDATE OF «fields|join(", ")» ON sheep
BEGIN
«% for f in fields %»
«% set shown = mask if f == "keeper_phone" else "@" %»
    INSERT INTO audit (tag, field, was, now, actor, at)
    SELECT NEW.tag, '«f»', «shown|replace("@", "OLD." ~ f)», «shown|replace("@", "NEW." ~ f)», actor, at FROM signature
    WHERE OLD.«f» IS NOT NEW.«f»;

«% endfor %»
    UPDATE sheep SET revision = revision + (
«% for f in (["sire", "dam"] if revision == "pedigree_only" else fields) %»
        «"" if loop.first else "+ " if revision == "each_field" else "OR "»(OLD.«f» IS NOT NEW.«f»)
«% endfor %»
    ) WHERE tag = NEW.tag;
END;

CREATE TRIGGER sheep_removed BEFORE DELETE ON sheep
BEGIN
«% if removal == "refused" %»
    SELECT RAISE(ABORT, 'a sheep cannot be removed from the flock book');
«% elif removal == "one_entry" %»
    INSERT INTO audit (tag, field, was, now, actor, at)
    SELECT OLD.tag, '*', OLD.name, NULL, actor, at FROM signature;
«% else %»
«% for f in fields %»
    INSERT INTO audit (tag, field, was, now, actor, at)
    SELECT OLD.tag, '«f»', «(mask if f == "keeper_phone" else "@")|replace("@", "OLD." ~ f)», NULL, actor, at FROM signature
    WHERE OLD.«f» IS NOT NULL;
«% endfor %»
«% endif %»
END;
«% endblock %»
