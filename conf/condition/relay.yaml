# A control: does planning add anything to pasting the spec?
benchmark: teambench
name: relay
phases: [planner, executor, verifier]
attested_by: verifier
scripted: {planner: relay}
