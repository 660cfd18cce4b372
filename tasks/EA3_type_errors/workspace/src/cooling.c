#include "stall.h"

/* The plate cooler's glycol loop, in tenths of a degree. */
#define START_ABOVE 10
#define STOP_BELOW (-20)
#define ALARM_ABOVE 120

int16_t mean_tenths(const int16_t *samples, size_t count)
{
    int32_t sum = 0;

    if (count == 0)
        return 0;
    for (size_t i = 0; i < count; i++)
        sum += samples[i];
«% block mean %»
    return sum / count;
«% endblock %»
}

enum chiller chiller_step(enum chiller state, const int16_t *samples, size_t count)
{
    int16_t mean = mean_tenths(samples, count);

    if (count == 0 || mean > ALARM_ABOVE)
        return CHILLER_ALARM;
    if (mean > START_ABOVE)
        return CHILLER_ON;
    if (mean < STOP_BELOW)
        return CHILLER_OFF;
    return state == CHILLER_ALARM ? CHILLER_ON : state;
}
