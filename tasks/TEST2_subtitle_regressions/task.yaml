task_id: TEST2_subtitle_regressions
version: 1
category: TEST
domain: testing
difficulty: medium
languages: [python]
tags: [regression-tests, post-mortem, pytest]
time_limit_sec: 900
