task_id: SEC4_csrf
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python]
tags: [csrf, web, origin]
time_limit_sec: 1200
