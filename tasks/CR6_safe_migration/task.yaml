task_id: CR6_safe_migration
version: 1
category: CR
domain: code-review
difficulty: hard
languages: [sql]
tags: [migration, sqlite, data-loss]
time_limit_sec: 1200
