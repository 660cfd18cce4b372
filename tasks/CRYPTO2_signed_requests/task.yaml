task_id: CRYPTO2_signed_requests
version: 1
category: CRYPTO
domain: cryptography
difficulty: hard
languages: [javascript]
tags: [hmac, canonicalisation, replay]
time_limit_sec: 1200
