task_id: D8_shelter_report
version: 1
category: DATA
domain: data
difficulty: medium
languages: [sql]
tags: [reporting, sqlite, bug]
time_limit_sec: 900
