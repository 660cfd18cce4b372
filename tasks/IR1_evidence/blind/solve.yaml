format_version: 1
label: model-labelled
seed: 0
rules:
  dating: dedication
  weighing: latest
  donor: paid_most
  maker: tuner
executable: []
patch:
  plaque.json: |-
    {
     "bell": "Great Slate",
     "village": "Amberwick",
     "year": {
      "value": 1904,
      "file": "box-85.md",
      "paragraph": 4
     },
     "weight_kg": {
      "value": 1323,
      "file": "box-78.md",
      "paragraph": 4
     },
     "donor": {
      "value": "Zainab Bramble",
      "file": "box-46.md",
      "paragraph": 3
     },
     "maker": {
      "value": "Runa Rowan",
      "file": "box-23.md",
      "paragraph": 5
     }
    }
