import sys
from pathlib import Path

from drafts import cloth, files
from drafts.errors import DraftError

try:
    draft = files.loads(Path(sys.argv[1]).read_bytes())
except (IndexError, OSError, DraftError) as error:
    sys.exit(f"usage: python3 -m drafts FILE ({error})")
print(draft.title)
for line in cloth.drawdown(draft):
    print(line[:100])
print("longest floats: weft {}, warp {}".format(*cloth.longest_floats(draft)))
for shaft, count in draft.heddles().items():
    print(f"shaft {shaft}: {count} heddles")
