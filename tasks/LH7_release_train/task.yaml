task_id: LH7_release_train
version: 1
category: LH
domain: release-engineering
difficulty: expert
languages: [javascript]
tags: [monorepo, versioning, ordered-steps]
time_limit_sec: 1800
