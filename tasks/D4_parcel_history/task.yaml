task_id: D4_parcel_history
version: 1
category: DATA
domain: data
difficulty: hard
languages: [sql]
tags: [slowly-changing-dimension, sqlite, warehouse]
time_limit_sec: 1200
