# One agent with the brief and no spec.
benchmark: teambench
name: restricted
phases: [restricted]
attested_by: restricted
