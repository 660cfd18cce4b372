task_id: SPEC4_state_machine
version: 1
category: SPEC
domain: control
difficulty: hard
languages: [python]
tags: [state-machine, timing, feature]
time_limit_sec: 1200
