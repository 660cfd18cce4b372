import json
import sys
from pathlib import Path

from desk.engine import decide

print(json.dumps(decide(json.loads(Path(sys.argv[1]).read_text()))))
