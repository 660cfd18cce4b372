«% include "workspace/sim/clock.js" %»
