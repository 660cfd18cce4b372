CREATE TRIGGER aid_inserted AFTER INSERT ON aid
BEGIN
    INSERT INTO outbox (op, number) VALUES ('insert', NEW.number);
END;

CREATE TRIGGER aid_updated AFTER UPDATE ON aid
WHEN NEW.name <> OLD.name
    OR NEW.kind <> OLD.kind
    OR NEW.lat <> OLD.lat
    OR NEW.lon <> OLD.lon
    OR NEW.light <> OLD.light
BEGIN
    INSERT INTO outbox (op, number) VALUES ('update', NEW.number);
END;
