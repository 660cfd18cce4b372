import gc
import sys

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from leaderboard.cli import main

if __name__ == "__main__":
    gc.set_threshold(200_000)  # Submissions are millions of objects with no cycle among them.
    threadpool_limits(1, "blas")  # The products are small, and on a busy machine threads only spin.
    sys.exit(main())
