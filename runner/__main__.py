import gc
import sys

# Imports make many objects and no garbage. Searching them costs a sixth of the start.
gc.set_threshold(20_000)

from runner.cli import main  # noqa: E402

code = main()
gc.freeze()  # Nor need Python search them as it exits.
sys.exit(code)
