task_id: SEC11_log_redaction
version: 1
category: SEC
domain: security
difficulty: medium
languages: [javascript]
tags: [logging, privacy, redaction]
time_limit_sec: 900
