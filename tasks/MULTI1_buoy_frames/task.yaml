task_id: MULTI1_buoy_frames
version: 1
category: MULTI
domain: embedded
difficulty: hard
languages: [c, python]
tags: [binary-format, feature, telemetry]
time_limit_sec: 1200
