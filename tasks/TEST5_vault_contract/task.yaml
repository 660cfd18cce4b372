task_id: TEST5_vault_contract
version: 1
category: TEST
domain: testing
difficulty: hard
languages: [python]
tags: [contract-tests, storage, pytest]
time_limit_sec: 1200
