«% include "workspace/sim/day.js" %»
