task_id: O7_backup_retention
version: 1
category: OPS
domain: backups
difficulty: hard
languages: [shell, awk]
tags: [retention, incremental-backups, calendar]
time_limit_sec: 1200
