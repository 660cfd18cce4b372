task_id: TEST7_flaky_flashcards
version: 1
category: TEST
domain: testing
difficulty: medium
languages: [python]
tags: [flaky-tests, time, randomness]
time_limit_sec: 900
