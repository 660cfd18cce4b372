«% extends "workspace/db/triggers.sql" %»
«% block conditions %»

CREATE TRIGGER fill_meets_the_conditions BEFORE INSERT ON fill
BEGIN
    SELECT CASE
        WHEN NOT coalesce((
            SELECT passed AND NEW.day <= date(day, '+«years» years'«{"anniversary": "", "month_end": ", 'start of month', '+1 month', '-1 day'", "year_end": ", 'start of year', '+1 year', '-1 day'"}[in_test]»)
            FROM test WHERE serial = NEW.serial AND day <= NEW.day ORDER BY day DESC
        ), 0) THEN RAISE(ABORT, 'OUT_OF_TEST')
        WHEN «{"none": "NEW.bar > rated_bar", "ten_bar": "NEW.bar > rated_bar + 10", "five_percent": "NEW.bar * 100 > rated_bar * 105"}[hot_fill]» THEN RAISE(ABORT, 'OVER_PRESSURE')
        WHEN NEW.o2_percent > 40 AND NOT o2_clean THEN RAISE(ABORT, 'NOT_CLEAN')
«% if oily_air == "refused" %»
        WHEN NEW.compressor = 'portable' AND o2_clean THEN RAISE(ABORT, 'OILY_AIR')
«% endif %»
    END
    FROM cylinder WHERE serial = NEW.serial;
END;
«% if oily_air != "refused" %»

CREATE TRIGGER oil_spoils_a_cylinder AFTER INSERT ON fill
WHEN NEW.compressor = 'portable'«" AND NEW.o2_percent > 21" if oily_air == "spoils_if_rich" else ""»
BEGIN
    UPDATE cylinder SET o2_clean = 0 WHERE serial = NEW.serial;
END;
«% endif %»

CREATE TRIGGER the_log_is_evidence BEFORE DELETE ON fill
BEGIN
«% if deleting == "refused" %»
    SELECT RAISE(ABORT, 'LOG_IS_FINAL');
«% elif deleting == "voided" %»
    UPDATE fill SET void = 1 WHERE id = OLD.id;
    SELECT RAISE(IGNORE);
«% else %»
    INSERT INTO struck_fill SELECT * FROM fill WHERE id = OLD.id;
«% endif %»
END;
«% endblock %»
