task_id: PIPE9_ocr_checkpoints
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [python]
tags: [checkpoints, batch, recovery]
time_limit_sec: 1200
