task_id: CRYPTO1_nonce_reuse
version: 1
category: CRYPTO
domain: cryptography
difficulty: hard
languages: [python]
tags: [aes-gcm, nonces, crash-safety]
time_limit_sec: 1200
