task_id: TEST6_frost_fan_fakes
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [fakes, fake-clock, pytest]
time_limit_sec: 1200
