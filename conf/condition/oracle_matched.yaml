# A control: is it the team, or the extra turns?
benchmark: teambench
name: oracle_matched
phases: [oracle]
attested_by: oracle
turns_of: [planner, executor, verifier]
