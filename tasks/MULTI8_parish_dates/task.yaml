task_id: MULTI8_parish_dates
version: 1
category: MULTI
domain: archives
difficulty: hard
languages: [javascript, sql]
tags: [date-formats, intervals, sqlite]
time_limit_sec: 1200
