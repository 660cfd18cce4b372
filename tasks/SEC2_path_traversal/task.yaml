task_id: SEC2_path_traversal
version: 1
category: SEC
domain: security
difficulty: hard
languages: [python]
tags: [path-traversal, archives, files]
time_limit_sec: 1200
