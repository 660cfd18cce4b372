import sys

from runner.teambench import main

sys.exit(main())
