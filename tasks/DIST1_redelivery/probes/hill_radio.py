«% include "workspace/splitlink/radio.py" %»
