# One agent that sees everything.
benchmark: teambench
name: oracle
phases: [oracle]
attested_by: oracle
