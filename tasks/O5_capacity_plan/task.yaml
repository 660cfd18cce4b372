task_id: O5_capacity_plan
version: 1
category: OPS
domain: storage
difficulty: medium
languages: [sql]
tags: [capacity, forecast, report]
time_limit_sec: 900
