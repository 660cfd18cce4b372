#include "stall.h"

#define START 0x7E

uint16_t yield_field(uint32_t grams)
{
«% block field %»
    return grams;
«% endblock %»
}

uint8_t frame_check(const uint8_t *bytes, size_t count)
{
    uint8_t check = 0;

    for (size_t i = 0; i < count; i++)
        check = check * 3 + bytes[i];
    return check;
}

uint8_t next_sequence(uint8_t sequence)
{
    return sequence + 1;
}

static uint8_t *put(uint8_t *out, uint64_t value, unsigned size)
{
    while (size-- > 0)
        *out++ = (uint8_t)(value >> (8 * size));
    return out;
}

/* `out` has room for FRAME_SIZE bytes. */
void frame_encode(uint8_t *out, uint8_t stall, uint8_t sequence, uint64_t tag, uint32_t grams)
{
    uint8_t *at = out;

    *at++ = START;
    *at++ = stall;
    *at++ = sequence;
    at = put(at, tag, 8);
    at = put(at, yield_field(grams), 2);
    *at = frame_check(out, FRAME_SIZE - 1);
}

bool frame_is_sound(const uint8_t *frame, size_t size)
{
    if (size != FRAME_SIZE || frame[0] != START)
        return false;
    return frame[size - 1] == frame_check(frame, size - 1);
}
