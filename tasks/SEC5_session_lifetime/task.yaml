task_id: SEC5_session_lifetime
version: 1
category: SEC
domain: security
difficulty: medium
languages: [python]
tags: [sessions, expiry, revocation]
time_limit_sec: 900
