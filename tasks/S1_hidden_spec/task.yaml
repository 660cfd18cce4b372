task_id: S1_hidden_spec
version: 1
category: SWE
domain: software
difficulty: medium
languages: [python]
tags: [feature, dates, business-rules]
time_limit_sec: 900
