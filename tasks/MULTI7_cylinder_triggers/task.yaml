task_id: MULTI7_cylinder_triggers
version: 1
category: MULTI
domain: database
difficulty: hard
languages: [sql, python]
tags: [triggers, sqlite, transactions]
time_limit_sec: 1200
