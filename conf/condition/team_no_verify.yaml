# The team without its Verifier.
benchmark: teambench
name: team_no_verify
phases: [planner, executor]
attested_by: null
