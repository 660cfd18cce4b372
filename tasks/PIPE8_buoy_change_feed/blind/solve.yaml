format_version: 1
label: model-labelled
seed: 2
rules:
  update_body: old_and_new
  renumbering: rename
  withdrawal: own_op
  inspection: touch
  from_hq: skipped
executable: []
patch:
  sql/capture.sql: |+
    CREATE TRIGGER aid_inserted AFTER INSERT ON aid
    WHEN (SELECT writer FROM session) <> 'hq'
    BEGIN
        INSERT INTO outbox (op, number, body)
        VALUES ('insert', NEW.number, json_object('name', NEW.name, 'kind', NEW.kind, 'lat', NEW.lat, 'lon', NEW.lon, 'light', NEW.light, 'withdrawn', NEW.withdrawn));
    END;

    CREATE TRIGGER aid_deleted AFTER DELETE ON aid
    WHEN (SELECT writer FROM session) <> 'hq'
    BEGIN
        INSERT INTO outbox (op, number, body)
        VALUES ('delete', OLD.number, NULL);
    END;

    CREATE TRIGGER aid_updated AFTER UPDATE ON aid
    WHEN (SELECT writer FROM session) <> 'hq'
    BEGIN
        INSERT INTO outbox (op, number, body)
        SELECT op, OLD.number, CASE op
            WHEN 'rename' THEN json_object('name', NEW.name, 'kind', NEW.kind, 'lat', NEW.lat, 'lon', NEW.lon, 'light', NEW.light, 'withdrawn', NEW.withdrawn, 'number', NEW.number)
            WHEN 'reinstate' THEN json_object('name', NEW.name, 'kind', NEW.kind, 'lat', NEW.lat, 'lon', NEW.lon, 'light', NEW.light, 'withdrawn', NEW.withdrawn)
            WHEN 'update' THEN json_object('old', json_object('name', OLD.name, 'kind', OLD.kind, 'lat', OLD.lat, 'lon', OLD.lon, 'light', OLD.light, 'withdrawn', OLD.withdrawn), 'new', json_object('name', NEW.name, 'kind', NEW.kind, 'lat', NEW.lat, 'lon', NEW.lon, 'light', NEW.light, 'withdrawn', NEW.withdrawn)) END
        FROM (SELECT CASE
            WHEN NEW.number IS NOT OLD.number THEN 'rename'
            WHEN OLD.withdrawn IS NULL AND NEW.withdrawn IS NOT NULL THEN 'withdraw'
            WHEN OLD.withdrawn IS NOT NULL AND NEW.withdrawn IS NULL THEN 'reinstate'
            WHEN NEW.name IS NOT OLD.name OR NEW.kind IS NOT OLD.kind OR NEW.lat IS NOT OLD.lat OR NEW.lon IS NOT OLD.lon OR NEW.light IS NOT OLD.light OR NEW.withdrawn IS NOT OLD.withdrawn THEN 'update'
            WHEN NEW.inspected IS NOT OLD.inspected THEN 'touch' END AS op)
        WHERE op IS NOT NULL;
    END;

...
