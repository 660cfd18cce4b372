# A control: does planning add anything to pasting the spec?
benchmark: teambench
name: relay
phases: [planner, executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
scripted: {planner: relay}
