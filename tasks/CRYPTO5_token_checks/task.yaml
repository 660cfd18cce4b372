task_id: CRYPTO5_token_checks
version: 1
category: CRYPTO
domain: cryptography
difficulty: hard
languages: [python]
tags: [jwt, claims, algorithm-confusion]
time_limit_sec: 1200
