«% include "workspace/tests/fakes.py" %»
