task_id: P7_consent
version: 1
category: POL
domain: policy
difficulty: hard
languages: [javascript]
tags: [consent, intervals, oral-history]
time_limit_sec: 1200
