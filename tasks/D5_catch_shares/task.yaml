task_id: D5_catch_shares
version: 1
category: DATA
domain: data
difficulty: medium
languages: [javascript]
tags: [currency, rounding, allocation]
time_limit_sec: 900
