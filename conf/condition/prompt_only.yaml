# The whole team with one view and all tools for everyone. Only the prompts keep the roles apart.
benchmark: teambench
name: prompt_only
phases: [planner, executor, verifier]
attested_by: verifier
on_fail: [executor, verifier]
enforced: false
