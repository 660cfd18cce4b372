task_id: TEST3_donor_screening
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [boundaries, dates, pytest]
time_limit_sec: 1200
