task_id: S3_module_extraction
version: 1
category: SWE
domain: software
difficulty: hard
languages: [python]
tags: [refactor, duplication, text]
time_limit_sec: 1200
