import json
import sys
from pathlib import Path

from deployment import load

if len(sys.argv) != 2:
    sys.exit("usage: changes.py OLD_LOCK")
locks = json.loads(Path(sys.argv[1]).read_text()), load("lock.json")
for name in sorted({name for lock in locks for name in lock}):
    before, after = (lock.get(name, {}).get("version", "absent") for lock in locks)
    if before != after:
        print(f"[ ] {name}: {before} -> {after}")
