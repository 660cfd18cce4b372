task_id: NEG3_microscope_hours
version: 1
category: NEG
domain: negotiation
difficulty: hard
languages: [python]
tags: [quota, fair-share, decision]
time_limit_sec: 1200
