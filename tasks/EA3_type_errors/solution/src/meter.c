«% extends "workspace/src/meter.c" %»
«% block between %»
    return «{"wraps_16": "(after - before) & 0xFFFFu", "wraps_20": "(after - before) & 0xFFFFFu", "restarts": "after < before ? after : after - before"}[counter]»;
«% endblock %»
«% block grams %»
    return (uint32_t)((uint64_t)pulses * mg_per_pulse / 1000);
«% endblock %»
