task_id: TEST8_autoclave_cycle
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [state-machine, transitions, pytest]
time_limit_sec: 1200
