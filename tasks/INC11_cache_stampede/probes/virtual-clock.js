«% include "workspace/sim/virtual-clock.js" %»
