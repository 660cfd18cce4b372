«% for op, row in [("insert", "NEW"), ("update", "NEW"), ("delete", "OLD")] %»
CREATE TRIGGER capture_«op» AFTER «op|upper» ON results
«% if op == "update" %»
WHEN (NEW.value, NEW.status) IS NOT (OLD.value, OLD.status)
«% if notes != "unlogged" %»
    OR (NEW.note IS NOT OLD.note«" AND NEW.status = 'approved'" if notes == "once_approved" else ""»)
«% endif %»
«% endif %»
BEGIN
«% if nobody == "refuse" and op != "insert" %»
    SELECT RAISE(ABORT, 'sign in first') FROM session WHERE actor IS NULL;
«% endif %»
    INSERT INTO history (at, actor, op, result_id, value, status, note)
    SELECT now, coalesce(actor, «row ~ ".analyst" if nobody == "analyst" else "'unknown'"»), '«op»', «row».id, «row».value, «row».status, «row».note
    FROM session;
END;
«% endfor %»
