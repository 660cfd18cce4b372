task_id: MULTI6_photon_timestamps
version: 1
category: MULTI
domain: science
difficulty: hard
languages: [python, javascript]
tags: [big-numbers, json, precision]
time_limit_sec: 1200
