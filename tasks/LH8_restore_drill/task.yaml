task_id: LH8_restore_drill
version: 1
category: LH
domain: backups
difficulty: hard
languages: [shell]
tags: [restore, verification, ordered-steps]
time_limit_sec: 1200
