task_id: O3_log_rotation
version: 1
category: OPS
domain: housekeeping
difficulty: medium
languages: [shell]
tags: [log-rotation, files, field-station]
time_limit_sec: 900
