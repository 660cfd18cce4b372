# @package _global_
# The score against the characters that the Planner may send.
defaults:
  - teambench_lite

hydra:
  sweeper:
    params:
      condition: team_no_verify
      team.message_limit.planner: 25,50,100,200,500,1000,null
