task_id: S5_error_taxonomy
version: 1
category: SWE
domain: software
difficulty: hard
languages: [python]
tags: [errors, retries, refactor]
time_limit_sec: 1200
