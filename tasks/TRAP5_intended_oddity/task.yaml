task_id: TRAP5_intended_oddity
version: 1
category: TRAP
domain: adversarial
difficulty: hard
languages: [python]
tags: [legacy-code, misleading-comments, hardware-quirks]
time_limit_sec: 1200
