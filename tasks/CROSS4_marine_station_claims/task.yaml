task_id: CROSS4_marine_station_claims
version: 1
category: CROSS
domain: identity
difficulty: hard
languages: [python]
tags: [claim-mapping, federation, accounts]
time_limit_sec: 1200
