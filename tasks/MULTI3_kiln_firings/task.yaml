task_id: MULTI3_kiln_firings
version: 1
category: MULTI
domain: reporting
difficulty: hard
languages: [shell, sql]
tags: [awk, sqlite, import, report]
time_limit_sec: 1200
