import gc
import sys

from leaderboard.cli import main

if __name__ == "__main__":
    gc.set_threshold(200_000)  # Submissions are millions of objects with no cycle among them.
    sys.exit(main())
