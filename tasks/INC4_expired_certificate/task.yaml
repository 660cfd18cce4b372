task_id: INC4_expired_certificate
version: 1
category: INC
domain: networking
difficulty: medium
languages: [yaml]
tags: [incident, certificates, configuration]
time_limit_sec: 900
