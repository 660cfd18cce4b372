«% include "workspace/edge.py" %»
