#ifndef SCALE_H
#define SCALE_H

#include "report.h"

typedef struct {
    int32_t zero_counts;
    int32_t counts_per_kg;
} calibration;

/* Adds a reading to the report. When that is full, the oldest one goes. */
void scale_record(report *r, const calibration *c, int32_t counts);

#endif
