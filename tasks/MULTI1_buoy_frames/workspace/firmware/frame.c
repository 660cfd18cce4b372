/* No floating point and no heap: the buoy's processor has neither. */
#include "frame.h"

static uint8_t crc8(const uint8_t *from, const uint8_t *to)
{
    uint8_t crc = 0xFF;
    while (from < to) {
        crc ^= *from++;
        for (int bit = 0; bit < 8; bit++)
            crc = crc & 0x80 ? (uint8_t)(crc << 1) ^ «"0x%02X"|format(poly)» : (uint8_t)(crc << 1);
    }
    return crc;
}

static uint8_t *put16(uint8_t *at, uint16_t value)
{
    *at++ = value >> 8;
    *at++ = value & 0xFF;
    return at;
}

static uint8_t *begin(uint8_t *at, uint8_t version, const struct sample *s)
{
    *at++ = FRAME_SYNC;
    *at++ = version;
    at = put16(at, s->buoy);
    *at++ = s->sequence;
    return at;
}

static int seal(uint8_t *out, uint8_t *at)
{
    *at = crc8(out + 1, at);
    return (int)(at - out) + 1;
}

int frame_encode_v1(const struct sample *s, uint8_t *out)
{
    if (!s->temp_ok)
        return -1;
    uint32_t decimetres = s->height_mm / 100;
    uint8_t *at = begin(out, 1, s);
    at = put16(at, (uint16_t)(s->temp_mc / 100));
    *at++ = decimetres > 255 ? 255 : decimetres;
    return seal(out, at);
}

int frame_encode_v2(const struct sample *s, uint8_t *out)
{
«% block v2 %»
    (void)s;
    (void)out;
    return -1;
«% endblock %»
}
