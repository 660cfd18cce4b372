#include <stdio.h>
#include <stdlib.h>

#include "vet.h"

static const char *const REASONS[] = {
    [VET_BAD_NAME] = "the name cannot be used",
    [VET_NOT_WAV] = "not a WAV file",
    [VET_CORRUPT] = "damaged",
    [VET_BAD_FORMAT] = "not a full-spectrum recording",
    [VET_SMUGGLED] = "holds something besides a recording",
};

static uint8_t *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    uint8_t *data = NULL;

    if (!file)
        return NULL;
    if (fseek(file, 0, SEEK_END) == 0 && ftell(file) >= 0) {
        *size = (size_t)ftell(file);
        rewind(file);
        data = malloc(*size + 1);
    }
    if (data)
        *size = fread(data, 1, *size, file);
    fclose(file);
    return data;
}

int main(int argc, char **argv)
{
    int refused = 0;

    for (int i = 1; i < argc; i++) {
        struct upload upload;
        size_t size;
        uint8_t *data = read_file(argv[i], &size);

        if (!data) {
            perror(argv[i]);
            return 2;
        }
        enum verdict verdict = vet_upload(argv[i], data, size, &upload);
        if (verdict == VET_OK)
            printf("%s: %.3f s\n", upload.stored_name, (double)upload.frames / upload.rate);
        else
            printf("%s: %s\n", argv[i], REASONS[verdict]);
        refused |= verdict != VET_OK;
        free(data);
    }
    return refused;
}
