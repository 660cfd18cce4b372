format_version: 1
label: model-labelled
seed: 0
rules:
  tour_day: return
  backdating: none
  lapsed: base_rate
  ratified: next_month
  chair: season_start
executable: []
patch:
  rulings.csv: |
    claim,rate,clause
    K1,52,C-1
    K2,28,A-3
    K3,28,A-3
    K4,28,A-3
    K5,19,A-4
    K6,26,B-2
    K7,60,A-5
    K8,60,A-5
    K9,126,B-3
