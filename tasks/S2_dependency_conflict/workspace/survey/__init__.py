import sys
from pathlib import Path

_ROOT = Path(__file__).parent.parent
sys.path[:0] = [str(_ROOT / folder) for folder in (_ROOT / "libs.txt").read_text().split()]
