«% include "workspace/sim/main.c" %»
