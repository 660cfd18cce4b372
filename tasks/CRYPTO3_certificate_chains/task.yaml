task_id: CRYPTO3_certificate_chains
version: 1
category: CRYPTO
domain: cryptography
difficulty: expert
languages: [python]
tags: [pki, path-building, revocation]
time_limit_sec: 1800
