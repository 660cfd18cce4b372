«% include "workspace/sim/services.js" %»
