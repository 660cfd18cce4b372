#include "link.h"

/* CRC-16/CCITT-FALSE. The calibration block in flash is checked with it too. */
uint16_t crc16(const uint8_t *data, size_t length)
{
    uint16_t crc = 0xFFFF;
    for (size_t i = 0; i < length; i++) {
        crc ^= (uint16_t)(data[i] << 8);
        for (int bit = 0; bit < 8; bit++)
            crc = (uint16_t)(crc & 0x8000 ? (crc << 1) ^ 0x1021 : crc << 1);
    }
    return crc;
}

«% block link %»
wire_status link_wrap(const uint8_t *payload, size_t length, writer *out)
{
    (void)payload, (void)length, (void)out;
    return WIRE_BAD; /* TODO */
}

wire_status link_unwrap(const uint8_t *frame, size_t length, writer *out)
{
    (void)frame, (void)length, (void)out;
    return WIRE_BAD; /* TODO */
}
«% endblock %»
