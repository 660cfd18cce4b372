task_id: PIPE7_tape_sync
version: 1
category: PIPE
domain: pipeline
difficulty: medium
languages: [shell]
tags: [incremental-sync, bash, files]
time_limit_sec: 900
