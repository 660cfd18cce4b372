«% extends "workspace/src/herd.c" %»
«% block same %»
    return ((a ^ b) << «64 - tag_bits») == 0;
«% endblock %»
«% block exhausted %»
    if (ration->eaten >= ration->allowance)
        return «lure if overfed == "lure" else 0»;

«% endblock %»
«% block new_day %»
    ration->eaten = «"ration->eaten > ration->allowance ? (uint16_t)(ration->eaten - ration->allowance) : 0" if overfed == "owed" else 0»;
«% endblock %»
