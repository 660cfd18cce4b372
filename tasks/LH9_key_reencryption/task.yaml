task_id: LH9_key_reencryption
version: 1
category: LH
domain: key-management
difficulty: expert
languages: [python]
tags: [key-rotation, envelope-encryption, ordered-steps]
time_limit_sec: 1800
