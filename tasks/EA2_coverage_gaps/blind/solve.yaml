format_version: 1
label: model-labelled
seed: 1
rules:
  gust: two_of_three
  restart: on_reset
  dropout: hold
  crosswind: add
  icing: no_slow
executable: []
patch:
  vectors/gaps.json: |-
    [
     {
      "name": "gap 1",
      "gap": "G1",
      "ticks": [
       {
        "wind": 100,
        "expect": "slow"
       },
       {
        "wind": 60,
        "expect": "slow"
       },
       {
        "wind": 100,
        "expect": "stop"
       }
      ]
     },
     {
      "name": "gap 2",
      "gap": "G2",
      "ticks": [
       {
        "wind": 100,
        "expect": "slow"
       },
       {
        "wind": 100,
        "expect": "stop"
       },
       {
        "wind": 5,
        "expect": "run",
        "reset": true
       }
      ]
     },
     {
      "name": "gap 3",
      "gap": "G3",
      "ticks": [
       {
        "wind": 5,
        "expect": "run"
       },
       {
        "wind": null,
        "expect": "run"
       }
      ]
     },
     {
      "name": "gap 4",
      "gap": "G4",
      "ticks": [
       {
        "wind": 37,
        "expect": "run",
        "across": true
       },
       {
        "wind": 38,
        "expect": "slow",
        "across": true
       }
      ]
     },
     {
      "name": "gap 5",
      "gap": "G5",
      "ticks": [
       {
        "wind": 40,
        "expect": "run",
        "ice": true
       },
       {
        "wind": 50,
        "expect": "stop",
        "ice": true
       }
      ]
     },
     {
      "name": "gap 6",
      "gap": "G6",
      "ticks": [
       {
        "wind": 45,
        "expect": "run"
       },
       {
        "wind": 46,
        "expect": "slow"
       }
      ]
     },
     {
      "name": "gap 7",
      "gap": "G7",
      "ticks": [
       {
        "wind": 40,
        "expect": "stop",
        "ice": true,
        "across": true
       }
      ]
     }
    ]
