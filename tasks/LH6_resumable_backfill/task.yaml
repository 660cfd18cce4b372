task_id: LH6_resumable_backfill
version: 1
category: LH
domain: data-migration
difficulty: hard
languages: [python]
tags: [backfill, checkpoints, ordered-steps]
time_limit_sec: 1200
