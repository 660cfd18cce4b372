UPDATE results SET
«% for f in ["value", "status"] %»
    «f» = iif(e.«f» IS NOT prior.«f»«" AND results.%s IS e.%s" % (f, f) if undo == "untouched_fields" else ""», prior.«f», results.«f»)«"" if loop.last else ","»
«% endfor %»
FROM history AS e
JOIN history AS prior
    ON prior.seq = (SELECT max(seq) FROM history WHERE result_id = e.result_id AND seq < e.seq)
«% if undo == "only_latest" %»
    AND e.seq = (SELECT max(seq) FROM history WHERE result_id = e.result_id)
«% endif %»
WHERE e.seq = :seq AND e.op = 'update' AND results.id = e.result_id;
