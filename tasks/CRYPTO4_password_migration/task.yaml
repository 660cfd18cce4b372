task_id: CRYPTO4_password_migration
version: 1
category: CRYPTO
domain: cryptography
difficulty: hard
languages: [python]
tags: [password-hashing, migration, pepper]
time_limit_sec: 1200
