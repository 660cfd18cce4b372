task_id: S8_paging
version: 1
category: SWE
domain: software
difficulty: hard
languages: [python, sql]
tags: [pagination, cursors, bug-fix]
time_limit_sec: 1200
