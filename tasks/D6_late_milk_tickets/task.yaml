task_id: D6_late_milk_tickets
version: 1
category: DATA
domain: data
difficulty: hard
languages: [sql]
tags: [late-events, incremental, sqlite]
time_limit_sec: 1200
