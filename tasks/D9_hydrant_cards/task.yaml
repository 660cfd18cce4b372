task_id: D9_hydrant_cards
version: 1
category: DATA
domain: data
difficulty: hard
languages: [sql]
tags: [migration, normalisation, sqlite]
time_limit_sec: 1200
