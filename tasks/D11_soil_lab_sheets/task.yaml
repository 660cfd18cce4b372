task_id: D11_soil_lab_sheets
version: 1
category: DATA
domain: data
difficulty: hard
languages: [python]
tags: [csv, cleaning, parsing]
time_limit_sec: 1200
