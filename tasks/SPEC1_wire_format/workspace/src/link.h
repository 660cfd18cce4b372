#ifndef LINK_H
#define LINK_H

#include "wire.h"

#define NETWORK_ID «"0x%02X" % network» /* Also sets the radio's sync word. */
#define MAX_PAYLOAD 200

uint16_t crc16(const uint8_t *data, size_t length);

/* Each appends to `out`. After a failure, what `out` holds is of no use. */
wire_status link_wrap(const uint8_t *payload, size_t length, writer *out);
wire_status link_unwrap(const uint8_t *frame, size_t length, writer *out);

#endif
