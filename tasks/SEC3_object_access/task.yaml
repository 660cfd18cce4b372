task_id: SEC3_object_access
version: 1
category: SEC
domain: security
difficulty: hard
languages: [javascript]
tags: [access-control, api, mass-assignment]
time_limit_sec: 1200
