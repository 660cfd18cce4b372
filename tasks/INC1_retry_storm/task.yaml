task_id: INC1_retry_storm
version: 1
category: INC
domain: reliability
difficulty: hard
languages: [python]
tags: [incident, retries, post-mortem]
time_limit_sec: 1200
