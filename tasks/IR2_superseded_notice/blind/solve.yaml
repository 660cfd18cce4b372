format_version: 1
label: model-labelled
seed: 1
rules:
  depth_story: cancelled
  channel_story: trial_over
  clearance_story: stands
  speed_story: withdrawn
executable: []
patch:
  card.yaml: |
    vessel: Onyx
    port: Jaspermouth
    depth: {value: 4.1, notice: 17}
    channel: {value: 12, notice: 25}
    clearance: {value: 25.3, notice: 40}
    speed: {value: 6, notice: 75}
