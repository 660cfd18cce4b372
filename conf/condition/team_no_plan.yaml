# The team without its Planner.
benchmark: teambench
name: team_no_plan
phases: [executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
