#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "vet.h"

/* Four frames of mono at 384 kHz. */
static const uint8_t CALL[] =
    "RIFF\x2c\0\0\0WAVE"
    "fmt \x10\0\0\0\1\0\1\0\x00\xdc\x05\0\x00\xb8\x0b\0\2\0\x10\0"
    "data\x08\0\0\0\1\0\2\0\3\0\4\0";
#define SIZE (sizeof CALL - 1)

static void a_recording_is_accepted(void)
{
    struct upload upload;

    assert(vet_upload("barn-01.wav", CALL, SIZE, &upload) == VET_OK);
    assert(strcmp(upload.stored_name, "barn-01.wav") == 0);
    assert(upload.frames == 4 && upload.rate == 384000 && upload.keep == SIZE);
}

static void a_phone_recording_is_refused(void)
{
    struct upload upload;
    uint8_t slow[SIZE];

    memcpy(slow, CALL, SIZE);
    slow[26] = 0;
    assert(vet_upload("barn-01.wav", slow, SIZE, &upload) == VET_BAD_FORMAT);
}

static void other_files_are_refused(void)
{
    struct upload upload;

    assert(vet_upload("notes.txt", CALL, SIZE, &upload) == VET_BAD_NAME);
    assert(vet_upload("barn-01.wav", CALL + 4, SIZE - 4, &upload) == VET_NOT_WAV);
}

int main(void)
{
    a_recording_is_accepted();
    a_phone_recording_is_refused();
    other_files_are_refused();
    puts("ok");
    return 0;
}
