task_id: O4_clock_change
version: 1
category: OPS
domain: scheduling
difficulty: hard
languages: [python]
tags: [daylight-saving, cron, time-zones]
time_limit_sec: 1200
