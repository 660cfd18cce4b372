#include "scale.h"

void scale_record(report *r, const calibration *c, int32_t counts)
{
    if (r->count == MAX_WEIGHTS) {
        for (size_t i = 1; i < MAX_WEIGHTS; i++)
            r->weights[i - 1] = r->weights[i];
        r->count--;
    }
    int64_t load = (int64_t)counts - c->zero_counts;
    r->weights[r->count++] = (int32_t)(load * 1000 / c->counts_per_kg);
}
