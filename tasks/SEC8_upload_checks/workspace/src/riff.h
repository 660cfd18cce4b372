#ifndef RIFF_H
#define RIFF_H

#include <stdbool.h>
#include <stdint.h>

#define RIFF_HEADER 12
#define CHUNK_HEADER 8
#define FORMAT_BYTES 16

struct format {
    uint16_t encoding;
    uint16_t channels;
    uint32_t rate;
    uint16_t block_align; /* Bytes in a frame. */
    uint16_t bits;
};

uint16_t read16(const uint8_t *at);
uint32_t read32(const uint8_t *at);
bool has_id(const uint8_t *at, const char *id);

/* Reads FORMAT_BYTES bytes. */
struct format read_format(const uint8_t *body);

#endif
