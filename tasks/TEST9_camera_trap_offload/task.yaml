task_id: TEST9_camera_trap_offload
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [error-paths, fault-injection, pytest]
time_limit_sec: 1200
