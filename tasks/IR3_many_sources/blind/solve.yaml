format_version: 1
label: model-labelled
seed: 1
rules:
  stock: tag
  batch_source: diary
  mixed_tank: last_in
  relaid: last_bed
  amendments: ignored
executable: []
patch:
  trace.json: |-
    {
     "C1": {
      "delivery": "D758",
      "lot": "P138",
      "batch": "B729",
      "landing": "L737",
      "bed": "Rowan Lay"
     },
     "C2": {
      "delivery": "D778",
      "lot": "P287",
      "batch": "B634",
      "landing": "L946",
      "bed": "Basalt Lay"
     },
     "C3": {
      "delivery": "D741",
      "lot": "P344",
      "batch": "B735",
      "landing": "L760",
      "bed": "Topaz Lay"
     },
     "C4": {
      "delivery": "D135",
      "lot": "P765",
      "batch": "B883",
      "landing": "L441",
      "bed": "Olive Lay"
     },
     "C5": {
      "delivery": "D414",
      "lot": "P719",
      "batch": "B987",
      "landing": "L645",
      "bed": "Basalt Lay"
     },
     "C6": {
      "delivery": "D670",
      "lot": "P654",
      "batch": "B561",
      "landing": "L937",
      "bed": "Garnet Lay"
     },
     "C7": {
      "delivery": "D624",
      "lot": "P899",
      "batch": "B554",
      "landing": "L659",
      "bed": "Topaz Lay"
     }
    }
