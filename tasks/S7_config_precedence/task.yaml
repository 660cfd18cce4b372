task_id: S7_config_precedence
version: 1
category: SWE
domain: software
difficulty: medium
languages: [python]
tags: [configuration, cli, bug-fix]
time_limit_sec: 900
