«% include "workspace/shipdns/bench.py" %»
