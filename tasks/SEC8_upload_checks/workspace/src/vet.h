#ifndef VET_H
#define VET_H

#include <stddef.h>
#include <stdint.h>

enum verdict {
    VET_OK,
    VET_BAD_NAME,
    VET_NOT_WAV,
    VET_CORRUPT,
    VET_BAD_FORMAT,
    VET_SMUGGLED,
};

/* Meaningful only after VET_OK. */
struct upload {
    char stored_name[64];
    size_t keep;
    uint32_t frames;
    uint32_t rate;
};

enum verdict vet_upload(const char *name, const uint8_t *data, size_t size, struct upload *out);

#endif
