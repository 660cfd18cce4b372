task_id: SEC9_login_throttling
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python]
tags: [rate-limiting, login, proxies]
time_limit_sec: 1200
