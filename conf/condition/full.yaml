# The whole team.
benchmark: teambench
name: full
phases: [planner, executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
