format_version: 1
label: model-labelled
seed: 1
rules:
  companies: treaty_crops
  gardeners: small_packets
  scarce: repatriation
  embargo: depositor
  no_permit: deny
executable: []
patch:
  policy.json: |-
    {
     "rules": [
      {
       "when": [
        [
         "germination",
         "below",
         75
        ]
       ],
       "outcome": "deny",
       "reason": "viability"
      },
      {
       "when": [
        [
         "kind",
         "is",
         "company"
        ],
        [
         "treaty_crop",
         "is",
         false
        ]
       ],
       "outcome": "deny",
       "reason": "commercial"
      },
      {
       "when": [
        [
         "kind",
         "is",
         "gardener"
        ],
        [
         "seeds",
         "above",
         30
        ]
       ],
       "outcome": "deny",
       "reason": "private"
      },
      {
       "when": [
        [
         "seeds_left",
         "below",
         1350
        ],
        [
         "to_origin",
         "is",
         false
        ]
       ],
       "outcome": "deny",
       "reason": "reserve"
      },
      {
       "when": [
        [
         "embargo",
         "is",
         true
        ],
        [
         "by_depositor",
         "is",
         false
        ]
       ],
       "outcome": "deny",
       "reason": "embargo"
      },
      {
       "when": [
        [
         "abroad",
         "is",
         true
        ],
        [
         "import_permit",
         "is",
         false
        ]
       ],
       "outcome": "deny",
       "reason": "phytosanitary"
      },
      {
       "when": [
        [
         "germination",
         "is",
         null
        ]
       ],
       "outcome": "review",
       "reason": "viability"
      }
     ],
     "default": {
      "outcome": "approve",
      "reason": "routine"
     }
    }
