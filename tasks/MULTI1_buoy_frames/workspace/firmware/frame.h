#ifndef FRAME_H
#define FRAME_H

#include <stdint.h>

#define FRAME_SYNC «"0x%02X"|format(sync)»
#define FRAME_MAX 16

struct sample {
    uint16_t buoy;
    uint8_t sequence;
    uint8_t temp_ok;      /* The thermistor answered. */
    int32_t temp_mc;      /* Thousandths of a degree Celsius. */
    uint32_t height_mm;   /* Significant wave height. */
    uint16_t bearing_deg; /* Refitted buoys only. */
};

/* Each writes a frame to `out`, which holds FRAME_MAX bytes of anything.
   It returns the frame's length, or -1 if there is nothing to send. */
int frame_encode_v1(const struct sample *s, uint8_t *out);
int frame_encode_v2(const struct sample *s, uint8_t *out);

#endif
