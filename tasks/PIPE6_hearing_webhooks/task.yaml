task_id: PIPE6_hearing_webhooks
version: 1
category: PIPE
domain: pipeline
difficulty: hard
languages: [javascript]
tags: [webhooks, delivery, signing]
time_limit_sec: 1200
