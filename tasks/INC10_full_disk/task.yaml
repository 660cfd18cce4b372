task_id: INC10_full_disk
version: 1
category: INC
domain: storage
difficulty: hard
languages: [shell, awk]
tags: [incident, disk-space, files]
time_limit_sec: 1200
