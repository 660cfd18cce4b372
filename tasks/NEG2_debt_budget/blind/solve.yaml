format_version: 1
label: model-labelled
seed: 2
rules:
  capacity: after_leave
  estimate: three_point
  shared_outage: first_named
  forced: repeat_offender
  frozen: one_maintainer
executable: []
patch:
  plan.yaml: |
    budget_days: 50
    cost_days:
      TD-11: 4
      TD-12: 5
      TD-13: 6
      TD-14: 5
      TD-15: 6
      TD-16: 4
      TD-17: 7
      TD-18: 8
      TD-19: 5
      TD-20: 6
      TD-21: 4
      TD-22: 6
    funded:
    - TD-13
    - TD-11
    - TD-16
    - TD-21
    - TD-19
    - TD-22
    - TD-12
    - TD-14
    - TD-17
    hours_lost:
      TD-11: 64
      TD-12: 30
      TD-13: 82
      TD-14: 28
      TD-15: 37
      TD-16: 52
      TD-17: 30
      TD-18: 34
      TD-19: 48
      TD-20: 22
      TD-21: 44
      TD-22: 44
    must_do:
    - TD-13
    off_limits:
    - TD-15
    unspent_days: 4
