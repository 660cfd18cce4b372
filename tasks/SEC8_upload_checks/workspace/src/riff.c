#include "riff.h"

#include <string.h>

uint16_t read16(const uint8_t *at)
{
    return (uint16_t)(at[0] | at[1] << 8);
}

uint32_t read32(const uint8_t *at)
{
    return read16(at) | (uint32_t)read16(at + 2) << 16;
}

bool has_id(const uint8_t *at, const char *id)
{
    return memcmp(at, id, 4) == 0;
}

struct format read_format(const uint8_t *body)
{
    return (struct format){
        .encoding = read16(body),
        .channels = read16(body + 2),
        .rate = read32(body + 4),
        .block_align = read16(body + 12),
        .bits = read16(body + 14),
    };
}
