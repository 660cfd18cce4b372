#ifndef REPORT_H
#define REPORT_H

#include "wire.h"

#define MAX_WEIGHTS 32

typedef struct {
    uint32_t hive;
    uint32_t tare; /* Grams: the empty boxes. */
    uint32_t battery_mv;
    size_t count;
    int32_t weights[MAX_WEIGHTS]; /* Gross grams, oldest first. */
} report;

wire_status report_encode(const report *r, writer *out);

/* Sets every field of `r`, and the first `count` weights. */
wire_status report_decode(const uint8_t *data, size_t length, report *r);

#endif
