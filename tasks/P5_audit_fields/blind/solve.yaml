format_version: 1
label: model-labelled
seed: 0
rules:
  actor: both
  phone: last_three
  exempt: weight
  removal: one_entry
  revision: pedigree_only
executable: []
patch:
  db/audit.sql: |
    CREATE TRIGGER sheep_changed AFTER UPDATE ON sheep
    BEGIN
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'name', OLD.name, NEW.name, operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.name IS NOT NEW.name;
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'sire', OLD.sire, NEW.sire, operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.sire IS NOT NEW.sire;
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'dam', OLD.dam, NEW.dam, operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.dam IS NOT NEW.dam;
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'keeper', OLD.keeper, NEW.keeper, operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.keeper IS NOT NEW.keeper;
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'keeper_phone', '***' || substr(OLD.keeper_phone, -3), '***' || substr(NEW.keeper_phone, -3), operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.keeper_phone IS NOT NEW.keeper_phone;
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT NEW.tag, 'remarks', OLD.remarks, NEW.remarks, operator || coalesce(' for ' || acting_for, ''), at FROM session
        WHERE OLD.remarks IS NOT NEW.remarks;
        UPDATE sheep SET revision = revision + 1
        WHERE tag = NEW.tag AND (OLD.sire IS NOT NEW.sire OR OLD.dam IS NOT NEW.dam);
    END;

    CREATE TRIGGER sheep_removed AFTER DELETE ON sheep
    BEGIN
        INSERT INTO audit (tag, field, was, now, actor, at)
        SELECT OLD.tag, '*', OLD.name, NULL, operator || coalesce(' for ' || acting_for, ''), at FROM session;
    END;

    CREATE TRIGGER audit_is_not_altered BEFORE UPDATE ON audit
    BEGIN
        SELECT RAISE(ABORT, 'the audit trail cannot be altered');
    END;

    CREATE TRIGGER audit_is_not_deleted BEFORE DELETE ON audit
    BEGIN
        SELECT RAISE(ABORT, 'the audit trail cannot be deleted');
    END;
