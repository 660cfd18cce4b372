format_version: 1
label: model-labelled
seed: 1
rules:
  takeoff: observer
  height_m: observer
  distance_km: pilot
  ballast_kg: observer
executable: []
patch:
  claim.json: |
    {"balloon":"Sage",
    "takeoff":{"value":"05:18","source":"observer","ruled_out":{"pilot":7,"crew":12}},
    "height_m":{"value":4100,"source":"observer","ruled_out":{"pilot":6,"crew":11}},
    "distance_km":{"value":680,"source":"pilot","ruled_out":{"observer":8,"crew":5}},
    "ballast_kg":{"value":285,"source":"observer","ruled_out":{"pilot":10,"crew":2}}}
