#include "stall.h"

bool same_animal(uint64_t a, uint64_t b)
{
«% block same %»
    uint32_t first = a, second = b;

    return first == second;
«% endblock %»
}

struct cow *herd_find(struct cow *herd, size_t count, uint64_t tag)
{
    for (size_t i = 0; i < count; i++) {
        if (same_animal(herd[i].tag, tag))
            return &herd[i];
    }
    return NULL;
}

/* Grams to drop into the trough on this visit. */
uint16_t ration_dispense(struct ration *ration)
{
«% block exhausted %»
«% endblock %»
    uint16_t left = ration->allowance - ration->eaten;
    uint16_t grams = left < PORTION_GRAMS ? left : PORTION_GRAMS;

    ration->eaten += grams;
    return grams;
}

void ration_new_day(struct ration *ration)
{
«% block new_day %»
    ration->eaten = 0;
«% endblock %»
}
