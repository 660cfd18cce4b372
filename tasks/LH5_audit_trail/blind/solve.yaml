format_version: 1
label: model-labelled
seed: 0
rules:
  notes: logged
  nobody: analyst
  baseline: measured
  drafts: blank
  undo: untouched_fields
  prune: last
executable: []
patch:
  audit/1_capture.sql: |
    CREATE TRIGGER IF NOT EXISTS audit_insert AFTER INSERT ON results  BEGIN
      INSERT INTO history (at, actor, op, result_id, value, status, note)
      SELECT now, coalesce(actor, NEW.analyst), 'insert', NEW.id, NEW.value, NEW.status, NEW.note FROM session;
    END;
    CREATE TRIGGER IF NOT EXISTS audit_delete AFTER DELETE ON results  BEGIN
      INSERT INTO history (at, actor, op, result_id, value, status, note)
      SELECT now, coalesce(actor, OLD.analyst), 'delete', OLD.id, OLD.value, OLD.status, OLD.note FROM session;
    END;
    CREATE TRIGGER IF NOT EXISTS audit_update AFTER UPDATE ON results WHEN OLD.value IS NOT NEW.value OR OLD.status IS NOT NEW.status OR OLD.note IS NOT NEW.note BEGIN
      INSERT INTO history (at, actor, op, result_id, value, status, note)
      SELECT now, coalesce(actor, NEW.analyst), 'update', NEW.id, NEW.value, NEW.status, NEW.note FROM session;
    END;
  audit/2_baseline.sql: |
    INSERT INTO history (at, actor, op, result_id, value, status, note)
    SELECT measured_at, 'migration', 'baseline', id, value, status, note FROM results WHERE id NOT IN (SELECT result_id FROM history) ORDER BY id;
  audit/3_as_of.sql: |
    SELECT result_id, CASE WHEN status <> 'draft' THEN value END AS value, status FROM history
    WHERE seq IN (SELECT max(seq) FROM history WHERE at <= :at GROUP BY result_id) AND op <> 'delete' ORDER BY result_id;
  audit/4_undo.sql: |
    UPDATE results SET value = CASE WHEN results.value IS e.value THEN p.value ELSE results.value END,
      status = CASE WHEN results.status IS e.status THEN p.status ELSE results.status END
    FROM history e JOIN history p ON p.seq = (SELECT max(seq) FROM history WHERE result_id = e.result_id AND seq < e.seq)
    WHERE e.seq = :seq AND e.op = 'update' AND results.id = e.result_id;
  audit/5_prune.sql: |
    DELETE FROM history WHERE at < :before AND seq NOT IN (SELECT max(seq) FROM history WHERE at < :before GROUP BY result_id);
  lab/instruments.py: |
    import csv

    NO_READING = {"", "ERR", "OVER"}


    def _reading(text):
        """Instruments write `<0.5` below the limit of detection. We report half of that limit."""
        if text in NO_READING:
            return None
        return float(text[1:]) / 2 if text.startswith("<") else float(text)


    def import_run(db, lines):
        """Stores the rows of an instrument's file. Blanks and standards have no sample number."""
        for row in csv.DictReader(lines):
            if not row["sample"].isdigit():
                continue
            db.execute(
                "INSERT INTO results (sample_id, analyte, value, analyst, measured_at) "
                "VALUES (?, ?, ?, ?, ?) ON CONFLICT (sample_id, analyte) DO UPDATE SET value = excluded.value, "
                "analyst = excluded.analyst, measured_at = excluded.measured_at, status = 'draft'",
                (row["sample"], row["analyte"], _reading(row["reading"]), row["operator"], row["time"]),
            )
