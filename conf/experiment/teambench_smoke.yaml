# @package _global_
# One task under the five conditions, with the two scripted teams. It needs Docker, and no key.
defaults:
  - override /task: S1_hidden_spec

hydra:
  sweeper:
    params:
      model: mock,reference
      condition: oracle,restricted,team_no_plan,team_no_verify,full
