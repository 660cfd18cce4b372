«% set charted = ["name", "kind", "lat", "lon", "light", "withdrawn"] %»
«% macro row(side) %»json_object(«% for c in charted %»'«c»', «side».«c»«"" if loop.last else ", "»«% endfor %»)«% endmacro %»
«% macro send(op, side, body, when="true", real_delete=false) %»
    INSERT INTO outbox (op, number, body, origin)
    SELECT '«op»', «side».number, «body», writer FROM session
    WHERE «when»«"" if from_hq == "marked" or (real_delete and from_hq == "deletes_only") else " AND writer = 'local'"»;
«%- endmacro %»
«% set same = "(NEW." ~ charted|join(", NEW.") ~ ") IS (OLD." ~ charted|join(", OLD.") ~ ")" %»
«% set changes %»
(
        SELECT json_group_object(n.key, n.value)
        FROM json_each(«row("NEW")») AS n
        JOIN json_each(«row("OLD")») AS o USING (key)
        WHERE n.value IS NOT o.value
    )
«%- endset %»
CREATE TRIGGER aid_inserted AFTER INSERT ON aid
BEGIN
«send("insert", "NEW", row("NEW"))»
END;

CREATE TRIGGER aid_deleted AFTER DELETE ON aid
BEGIN
«send("delete", "OLD", "NULL", real_delete=true)»
END;

CREATE TRIGGER aid_renumbered AFTER UPDATE ON aid WHEN NEW.number <> OLD.number
BEGIN
«% if renumbering == "refused" %»
    SELECT RAISE(ABORT, 'an aid keeps its number');
«% elif renumbering == "rename" %»
«send("rename", "OLD", "json_set(" ~ row("NEW") ~ ", '$.number', NEW.number)")»
«% else %»
«send("delete", "OLD", "NULL")»
«send("insert", "NEW", row("NEW"))»
«% endif %»
END;

CREATE TRIGGER aid_updated AFTER UPDATE ON aid WHEN NEW.number = OLD.number
BEGIN
«% if withdrawal != "update" %»
«send("delete" if withdrawal == "delete" else "withdraw", "NEW", "NULL", "OLD.withdrawn IS NULL AND NEW.withdrawn IS NOT NULL")»
«send("insert" if withdrawal == "delete" else "reinstate", "NEW", row("NEW"), "OLD.withdrawn IS NOT NULL AND NEW.withdrawn IS NULL")»
«% endif %»
«send(
  "update", "NEW",
  {"whole_row": row("NEW"), "changed_only": changes, "old_and_new": "json_object('old', " ~ row("OLD") ~ ", 'new', " ~ row("NEW") ~ ")"}[update_body],
  "NOT (" ~ same ~ ")" ~ ("" if withdrawal == "update" else " AND (OLD.withdrawn IS NULL) = (NEW.withdrawn IS NULL)"),
)»
«% if inspection != "silent" %»
«send("touch", "NEW", "NULL", same ~ " AND " ~ ("NEW.inspected IS NOT OLD.inspected" if inspection == "touch" else "substr(NEW.inspected, 1, 4) > coalesce(substr(OLD.inspected, 1, 4), '')"))»
«% endif %»
END;
