#include "vet.h"

#include <stdio.h>
#include <string.h>

#include "riff.h"

#define PCM 1
#define LOWEST_RATE «lowest_rate» /* Anything slower misses the horseshoe bats. */

static bool is_ultrasonic(struct format format)
{
    return format.encoding == PCM && format.bits == 16 && format.rate >= LOWEST_RATE &&
           (format.channels == 1 || format.channels == 2);
}

«% block vet %»
static bool vet_name(const char *name, struct upload *out)
{
    snprintf(out->stored_name, sizeof out->stored_name, "%s", name);
    return strstr(name, ".wav") != NULL;
}

enum verdict vet_upload(const char *name, const uint8_t *data, size_t size, struct upload *out)
{
    struct format format = {0};

    if (!vet_name(name, out))
        return VET_BAD_NAME;
    if (!has_id(data, "RIFF") || !has_id(data + 8, "WAVE"))
        return VET_NOT_WAV;
    for (uint32_t at = RIFF_HEADER; at < size;) {
        uint32_t length = read32(data + at + 4);

        if (has_id(data + at, "fmt "))
            format = read_format(data + at + CHUNK_HEADER);
        if (has_id(data + at, "data")) {
            out->frames = length / format.block_align;
            out->rate = format.rate;
            out->keep = size;
            return is_ultrasonic(format) ? VET_OK : VET_BAD_FORMAT;
        }
        at += CHUNK_HEADER + length;
    }
    return VET_CORRUPT;
}
«% endblock %»
