format_version: 1
label: model-labelled
seed: 0
rules:
  counting: first
  small_field: docked
  appeal: struck
  own_judge: stands
  sold: old_handler
executable: []
patch:
  ranking.json: |
    {"society":"Sorreldale","runs":{"Cedar":{"T2":154,"T4":146},"Cypress":{"T1":178,"T2":146,"T4":154},"Fern":{"T1":142,"T5":167,"T8":163},"Olive":{"T1":165,"T3":155,"T6":142},"Sage":{"T1":159,"T4":164,"T6":141},"Topaz":{"T2":143,"T4":153}},"order":["Cypress","Fern","Sage","Olive","Cedar","Topaz"]}
