task_id: INC2_corrupt_journal
version: 1
category: INC
domain: storage
difficulty: hard
languages: [c]
tags: [incident, recovery, binary-format]
time_limit_sec: 1200
