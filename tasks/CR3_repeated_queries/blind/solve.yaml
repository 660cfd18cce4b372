format_version: 1
label: model-labelled
seed: 1
rules:
  position: last_entered
  dogs: latest_verdict
  penalties: not_appealed
  unknown: placeholder
  order: as_asked
executable: []
patch:
  race/board.py: |
    def board(db, bibs):
        """A list of dicts, for the teams with these bibs (whole numbers)."""
        teams = {
            bib: {"bib": bib, "musher": musher, "checkpoint": None, "at": None, "dogs": 0, "penalty": 0}
            for bib, musher in db.execute("SELECT bib, musher FROM teams")
        }
        for bib, checkpoint, at in db.execute("SELECT bib, checkpoint, at FROM passages WHERE NOT voided ORDER BY id"):
            teams[bib].update(checkpoint=checkpoint, at=at)
        verdicts = {chip: v for chip, v in db.execute("SELECT chip, verdict FROM vet_checks ORDER BY at")}
        for chip, bib in db.execute("SELECT chip, bib FROM dogs"):
            teams[bib]["dogs"] += verdicts.get(chip) != "drop"
        for bib, minutes in db.execute("SELECT bib, minutes FROM penalties WHERE appeal IS NULL OR appeal = 'denied'"):
            teams[bib]["penalty"] += minutes
        asked = dict.fromkeys(bibs)
        blank = dict.fromkeys(["musher", "checkpoint", "at", "dogs", "penalty"])
        return [teams[b] for b in asked if b in teams] + [{"bib": b, **blank} for b in sorted(asked) if b not in teams]
