format_version: 1
label: model-labelled
seed: 1
rules:
  extension: last_any_case
  odd_characters: refuse
  trailing: trim_padding
  foreign_chunks: after_data
  cut_short: salvage
executable: []
patch:
  src/vet.c: |
    #include "vet.h"

    #include <stdio.h>
    #include <string.h>
    #include <strings.h>

    #include "riff.h"

    #define PCM 1
    #define LOWEST_RATE 256000 /* Anything slower misses the horseshoe bats. */

    static bool is_ultrasonic(struct format format)
    {
        return format.encoding == PCM && format.bits == 16 && format.rate >= LOWEST_RATE &&
               (format.channels == 1 || format.channels == 2);
    }

    static bool vet_name(const char *name, struct upload *out)
    {
        for (const char *p = name; *p; p++)
            if (*p == '/' || *p == '\\')
                name = p + 1;
        size_t n = strlen(name);
        if (n < 5 || n > 63 || name[0] == '.' || strcasecmp(name + n - 4, ".wav") ||
            strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") != n)
            return false;
        memcpy(out->stored_name, name, n - 4);
        memcpy(out->stored_name + n - 4, ".wav", 5);
        return true;
    }

    enum verdict vet_upload(const char *name, const uint8_t *data, size_t size, struct upload *out)
    {
        struct format format = {0};
        bool has_format = false, cut = false;
        uint64_t audio = 0, bytes = 0;

        if (!vet_name(name, out))
            return VET_BAD_NAME;
        if (size < 12 || !has_id(data, "RIFF") || !has_id(data + 8, "WAVE"))
            return VET_NOT_WAV;
        uint64_t end = (uint64_t)read32(data + 4) + 8;
        for (uint64_t at = RIFF_HEADER; at < end && !cut;) {
            uint64_t body = at + CHUNK_HEADER;
            if (body > end || body > size)
                return VET_CORRUPT;
            uint64_t length = read32(data + at + 4);
            cut = body + length > size;
            if (body + length > end || (cut && !has_id(data + at, "data")))
                return VET_CORRUPT;
            if (has_id(data + at, "fmt ")) {
                if (has_format || length < FORMAT_BYTES)
                    return VET_CORRUPT;
                format = read_format(data + body);
                has_format = true;
            } else if (has_id(data + at, "data")) {
                if (!has_format || audio)
                    return VET_CORRUPT;
                audio = body;
                bytes = cut ? size - body : length;
            } else if (!audio) {
                return VET_SMUGGLED;
            }
            at = body + length + (length & 1);
        }
        if (!audio || (size < end && !cut))
            return VET_CORRUPT;
        if (!is_ultrasonic(format) || format.block_align != format.channels * 2)
            return VET_BAD_FORMAT;
        for (uint64_t at = end; at < size; at++)
            if (data[at] != data[end] || (data[at] != 0 && data[at] != 0xFF))
                return VET_SMUGGLED;
        out->frames = (uint32_t)(bytes / format.block_align);
        out->rate = format.rate;
        out->keep = cut ? audio + (uint64_t)out->frames * format.block_align : end;
        return cut && !out->frames ? VET_CORRUPT : VET_OK;
    }
