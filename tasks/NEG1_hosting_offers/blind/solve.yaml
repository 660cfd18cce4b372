format_version: 1
label: model-labelled
seed: 0
rules:
  percentile: p99
  islands: weighted
  cost_basis: no_traffic
  failures: over_one_percent
  preference: incumbent
  deadlock: postpone
  residency: islands_only
executable: []
patch:
  awards.json: |
    {
      "timetable": "pebble",
      "clinic-booking": "dune",
      "tide-alerts": null,
      "school-portal": "bramble",
      "permits": "elm",
      "library": "willow",
      "freight": "willow"
    }
