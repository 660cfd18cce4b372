DELETE FROM history
WHERE at < :before
«% if prune == "first_and_last" %»
  AND seq NOT IN (SELECT min(seq) FROM history GROUP BY result_id)
«% elif prune == "spare_breaches" %»
  AND result_id NOT IN (
      SELECT r.id FROM history AS h
      JOIN results AS r ON r.id = h.result_id
      JOIN analytes AS a ON a.code = r.analyte
      WHERE h.value > a.max_value
  )
«% endif %»
  AND seq NOT IN (SELECT max(seq) FROM history WHERE at < :before GROUP BY result_id);
