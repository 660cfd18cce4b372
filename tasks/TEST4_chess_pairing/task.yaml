task_id: TEST4_chess_pairing
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [properties, invariants, pytest]
time_limit_sec: 1200
