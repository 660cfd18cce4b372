task_id: MULTI2_ringing_records
version: 1
category: MULTI
domain: web
difficulty: hard
languages: [javascript, python]
tags: [shared-validation, form-and-api, parity]
time_limit_sec: 1200
