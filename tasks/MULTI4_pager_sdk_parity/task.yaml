task_id: MULTI4_pager_sdk_parity
version: 1
category: MULTI
domain: sdk
difficulty: hard
languages: [go, python]
tags: [sdk-parity, unicode, text]
time_limit_sec: 1200
