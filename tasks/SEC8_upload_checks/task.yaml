task_id: SEC8_upload_checks
version: 1
category: SEC
domain: security
difficulty: hard
languages: [c]
tags: [uploads, parsing, bounds]
time_limit_sec: 1200
