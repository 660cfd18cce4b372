task_id: EA3_type_errors
version: 1
category: EA
domain: software
difficulty: hard
languages: [c]
tags: [integer-conversions, firmware, compiler-warnings]
time_limit_sec: 1200
