import sys
from pathlib import Path

from reduce.dump import DumpError, read_dump
from reduce.export import dumps

if len(sys.argv) != 2:
    sys.exit("usage: python3 -m reduce DUMP")
path = Path(sys.argv[1])
try:
    print(dumps(path.stem, read_dump(path.read_text().splitlines())))
except (OSError, ValueError, DumpError) as error:
    sys.exit(f"{path}: {error}")
