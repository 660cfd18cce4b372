-- The panel leaves foreign keys off.
CREATE TRIGGER fill_needs_a_cylinder BEFORE INSERT ON fill
WHEN NOT EXISTS (SELECT 1 FROM cylinder WHERE serial = NEW.serial)
BEGIN
    SELECT RAISE(ABORT, 'UNKNOWN_CYLINDER');
END;
«% block conditions %»
«% endblock %»
