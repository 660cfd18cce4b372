"""dpbench 0.1.0 at a table of five: EPISODES [URL]. Prints the seconds that its run took."""

import json
import sys
import time
import urllib.request

from dpbench import Benchmark

episodes, *url = sys.argv[1:]


def model(system, user):
    if not url:
        return "ACTION: WAIT"
    body = json.dumps({"model": "served", "messages": [{"role": "user", "content": user}]})
    with urllib.request.urlopen(f"{url[0]}/chat/completions", body.encode()) as reply:
        return json.load(reply)["choices"][0]["message"]["content"]


started = time.perf_counter()
Benchmark.run(
    model, "You are {philosopher_name}.", "{state}", episodes=int(episodes), max_timesteps=30
)
print(time.perf_counter() - started)
