task_id: PIPE8_buoy_change_feed
version: 1
category: PIPE
domain: pipeline
difficulty: medium
languages: [sql]
tags: [change-data-capture, triggers, sqlite]
time_limit_sec: 900
