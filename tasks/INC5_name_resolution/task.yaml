task_id: INC5_name_resolution
version: 1
category: INC
domain: networking
difficulty: hard
languages: [python]
tags: [incident, dns, caching]
time_limit_sec: 1200
