task_id: INC8_log_timeline
version: 1
category: INC
domain: forensics
difficulty: medium
languages: [shell, awk]
tags: [incident, log-merging, clock-skew]
time_limit_sec: 900
