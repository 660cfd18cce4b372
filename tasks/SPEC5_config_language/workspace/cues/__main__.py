import sys
from pathlib import Path

from cues.model import CueError
from cues.reader import read_show
from cues.sheet import sheet

path = Path(sys.argv[1])
try:
    print(sheet(read_show(path.read_text())))
except CueError as error:
    sys.exit(f"{path}:{error.line}: {error}")
