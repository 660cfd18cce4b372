# @package _global_
# The score against the allowance of yes-or-no questions. The Oracle, which runs once, is the ceiling.
# To compare models, give them all one answerer: roles.planner=MODEL.
defaults:
  - teambench_lite
  - override /seeds: public

hydra:
  sweeper:
    params:
      condition: oracle,interview
      team.questions: 0,8,24,64
