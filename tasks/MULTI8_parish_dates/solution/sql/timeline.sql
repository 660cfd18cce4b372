SELECT id, written
FROM entry
«% if undated == "left_out" %»
WHERE earliest IS NOT NULL
«% endif %»
ORDER BY «"julianday(earliest) + julianday(latest)" if sort_by == "middle" else sort_by»«{"last": " NULLS LAST", "first": " NULLS FIRST", "left_out": ""}[undated]», id;
