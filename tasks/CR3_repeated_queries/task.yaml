task_id: CR3_repeated_queries
version: 1
category: CR
domain: code-review
difficulty: hard
languages: [python, sql]
tags: [n-plus-one, sqlite, review]
time_limit_sec: 1200
