task_id: SEC13_unsafe_deserialising
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python]
tags: [deserialisation, pickle, file-format]
time_limit_sec: 1200
