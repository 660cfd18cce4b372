«% extends "workspace/src/cooling.c" %»
«% block mean %»
    int32_t n = (int32_t)count;

    return (int16_t)(«{"toward_zero": "sum / n", "down": "sum / n - (sum % n < 0)", "nearest": "(2 * sum + (sum < 0 ? -n : n)) / (2 * n)"}[rounding]»);
«% endblock %»
