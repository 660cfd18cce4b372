# @package _global_
# The original TeamBench's tasks, played as its harness plays them, wherever enforcement allows.
# Add tasks_dir=TeamBench/tasks, and published=FILE to run a result file's tasks and compare.
defaults:
  - override /seeds: single

tasks_dir: ???

model:
  max_tokens: 8192  # As published, a cut reply is not asked for again.

team:
  task_texts: static
  attestation: graded
  grader_seconds: 60
  attester_runs: true
  remind: false
  done_anywhere: true
  repeats_after_warning: null
  time_limit_sec: 86400  # The original limits each command, and not their sum.
  history: text
  messages_shown: addressed
  forward_plan: true
  forward_attestation: false
  repair_unattested: true
  repair_unplanned: false
  undo_repairs: true

hydra:
  sweeper:
    params:
      model: gemini-3-flash-preview
      task: glob(*)
      condition: oracle,restricted,team_no_plan,team_no_verify,full
