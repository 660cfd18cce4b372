task_id: EA5_dependency_audit
version: 1
category: EA
domain: security
difficulty: hard
languages: [json]
tags: [dependency-audit, lock-file, version-selection]
time_limit_sec: 1200
