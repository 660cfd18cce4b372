# @package _global_
# TeamBench's ablation under our protocol: every task, the five conditions, and seeds 0, 1 and 2.
# It is no reproduction, even on the original's tasks: teambench_original follows their harness.
defaults:
  - override /seeds: public

model:
  max_tokens: 8192  # As published, a cut reply is not asked for again.

hydra:
  sweeper:
    params:
      model: gemini-3-flash-preview
      task: glob(*)
      condition: oracle,restricted,team_no_plan,team_no_verify,full
