SELECT result_id, «"iif(status = 'draft', NULL, value) AS value" if drafts == "blank" else "value"», status
FROM history
WHERE seq IN (SELECT max(seq) FROM history WHERE at <= :at GROUP BY result_id)
  AND op <> 'delete'«" AND status <> 'draft'" if drafts == "hidden" else ""»
ORDER BY result_id;
