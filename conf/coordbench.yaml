# Every key and its default is in base/. The groups below, and then your overrides, go on top.
defaults:
  - base: [job, dpbench, teambench]
  - _self_
  - task: null
  - condition: null
  - model: null
  - table: null
  - prompt: null
  - seeds: single
  - override hydra/sweeper: coordbench
  - override hydra/launcher: coordbench
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

hydra:
  # A run folder has its own config.yaml. Hydra's copies would hold the overrides, keys and all.
  output_subdir: null
  job:
    chdir: false
