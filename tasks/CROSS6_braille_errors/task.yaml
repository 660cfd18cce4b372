task_id: CROSS6_braille_errors
version: 1
category: CROSS
domain: api
difficulty: hard
languages: [python]
tags: [error-mapping, gateway, problem-details]
time_limit_sec: 1200
