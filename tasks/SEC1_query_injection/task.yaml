task_id: SEC1_query_injection
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python, sql]
tags: [injection, search, sqlite]
time_limit_sec: 1200
