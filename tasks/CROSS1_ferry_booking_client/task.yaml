task_id: CROSS1_ferry_booking_client
version: 1
category: CROSS
domain: integration
difficulty: hard
languages: [javascript, python]
tags: [api-contract, migration, client]
time_limit_sec: 1200
