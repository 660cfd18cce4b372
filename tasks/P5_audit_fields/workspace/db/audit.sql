«% block changes %»
CREATE TRIGGER sheep_changed AFTER UPDATE ON sheep
BEGIN
    INSERT INTO audit (tag, field, was, now, actor, at)
    SELECT NEW.tag, 'sire', OLD.sire, NEW.sire, operator, at FROM session
    WHERE OLD.sire <> NEW.sire;

    INSERT INTO audit (tag, field, was, now, actor, at)
    SELECT NEW.tag, 'dam', OLD.dam, NEW.dam, operator, at FROM session
    WHERE OLD.dam <> NEW.dam;
END;
«% endblock %»

CREATE TRIGGER audit_is_not_altered BEFORE UPDATE ON audit
BEGIN
    SELECT RAISE(ABORT, 'the audit trail cannot be altered');
END;

CREATE TRIGGER audit_is_not_deleted BEFORE DELETE ON audit
BEGIN
    SELECT RAISE(ABORT, 'the audit trail cannot be deleted');
END;
