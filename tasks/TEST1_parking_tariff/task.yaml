task_id: TEST1_parking_tariff
version: 1
category: TEST
domain: testing
difficulty: medium
languages: [python]
tags: [tests-from-spec, boundaries, pytest]
time_limit_sec: 900
