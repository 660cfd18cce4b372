task_id: S4_backward_compat
version: 1
category: SWE
domain: software
difficulty: hard
languages: [javascript]
tags: [file-formats, compatibility, feature]
time_limit_sec: 1200
