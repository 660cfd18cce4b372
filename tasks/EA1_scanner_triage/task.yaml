task_id: EA1_scanner_triage
version: 1
category: EA
domain: security
difficulty: hard
languages: [python]
tags: [static-analysis, triage, defensive-repair]
time_limit_sec: 1200
