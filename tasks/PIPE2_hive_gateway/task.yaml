task_id: PIPE2_hive_gateway
version: 1
category: PIPE
domain: pipeline
difficulty: medium
languages: [javascript]
tags: [gateway, mapping, binary]
time_limit_sec: 900
