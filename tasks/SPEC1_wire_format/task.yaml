task_id: SPEC1_wire_format
version: 1
category: SPEC
domain: embedded
difficulty: hard
languages: [c]
tags: [binary-format, codec, feature]
time_limit_sec: 1200
