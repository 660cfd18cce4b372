«% extends "workspace/race/board.py" %»
«% block board %»
import json
«% if unknown == "raise" %»

from race.db import UnknownBib
«% endif %»

KEYS = ("bib", "musher", "checkpoint", "at", "dogs", "penalty")
QUERY = """
    WITH asked AS (SELECT value AS bib, min(key) AS place FROM json_each(?) GROUP BY value)
    SELECT t.bib, musher, p.checkpoint, p.at,
        (SELECT count(*) FROM dogs d WHERE d.bib = t.bib AND «{
  "any_drop": "NOT EXISTS (SELECT 1 FROM vet_checks v WHERE v.chip = d.chip AND verdict = 'drop')",
  "latest_verdict": "'drop' IS NOT (SELECT verdict FROM vet_checks v WHERE v.chip = d.chip ORDER BY v.at DESC LIMIT 1)",
  "two_vets": "2 > (SELECT count(DISTINCT vet) FROM vet_checks v WHERE v.chip = d.chip AND verdict = 'drop')"}[dogs]») AS dogs,
        (SELECT coalesce(sum(minutes), 0) FROM (
            SELECT «"max" if penalties == "worst_per_checkpoint" else "sum"»(minutes) AS minutes FROM penalties n
            WHERE n.bib = t.bib AND appeal IS NOT 'upheld'«" AND appeal IS NOT 'pending'" if penalties == "not_appealed" else ""»
            GROUP BY n.checkpoint
        )) AS penalty
    FROM asked JOIN teams t USING (bib)
    LEFT JOIN passages p ON p.id = (
        SELECT id FROM passages q JOIN checkpoints c ON c.name = q.checkpoint
        WHERE q.bib = t.bib AND NOT voided
        ORDER BY «{"latest_time": "q.at DESC", "furthest": "mile DESC, q.at DESC", "last_entered": "id DESC"}[position]» LIMIT 1
    )
    ORDER BY «{"as_asked": "place", "by_bib": "t.bib", "by_class": "class <> 'open', class <> 'limited', t.bib"}[order]»
"""


def board(db, bibs):
    """A list of dicts, for the teams with these bibs (whole numbers)."""
    rows = [dict(zip(KEYS, row)) for row in db.execute(QUERY, [json.dumps(list(bibs))])]
«% if unknown != "skip" %»
    unknown = sorted(set(bibs) - {row["bib"] for row in rows})
«% endif %»
«% if unknown == "raise" %»
    if unknown:
        raise UnknownBib(unknown)
«% elif unknown == "placeholder" %»
    rows += [dict.fromkeys(KEYS) | {"bib": bib} for bib in unknown]
«% endif %»
    return rows
«% endblock %»
