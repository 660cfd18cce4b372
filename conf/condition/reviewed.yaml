# The whole team, with a Reviewer whose remarks the Executor takes up before the verdict.
benchmark: teambench
name: reviewed
phases: [planner, executor, reviewer, executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
