# The whole team, in which the Executor may ask the Planner.
benchmark: teambench
name: dialogue
phases: [planner, executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
role:
  executor:
    tools: [read, write, run, send_message, ask]
    asks: planner
