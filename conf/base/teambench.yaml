# @package _global_
# The defaults of a team job. docs/teambench.md explains each key.
tasks_dir: null
published: null  # A result file of the original's, to print beside the sweep's figures.
explain: false  # Also find which rules each run lost. It changes no run.
roles: {}  # The model of each role that does not take `model`.
role: {}  # Changes to the files in role/.

team:
  # One number, or one for each role that you name. With null, a role keeps its own.
  turns: null
  message_limit: null
  questions: 24  # In a run, where a role has the tool ask.
  repair_rounds: 2
  idle_turns: 3
  repeats_to_warn: 3
  repeats_after_warning: 2
  command_seconds: 60.0
  time_limit_sec: null
  output_chars: 4000
  error_chars: 2000
  memory_mb: 1024
  disk_mb: 128
  processes: 256
  image: null
  packages: []
  # The rules of play. docs/teams.md explains each.
  task_texts: generated
  attestation: required
  grader_seconds: null
  attester_runs: false
  remind: true
  done_anywhere: false
  history: native
  messages_shown: all
  forward_plan: false
  forward_attestation: true
  repair_unattested: false
  repair_unplanned: true
  undo_repairs: false
