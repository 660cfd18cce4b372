/* Reads "buoy sequence temp_ok temp_mc height_mm bearing_deg" lines, and prints frames in hex. */
#include <stdio.h>
#include <string.h>

#include "frame.h"

int main(int argc, char **argv)
{
    if (argc != 2 || (strcmp(argv[1], "1") && strcmp(argv[1], "2"))) {
        fputs("usage: bench 1|2 < samples\n", stderr);
        return 2;
    }
    struct sample s;
    while (scanf("%hu %hhu %hhu %d %u %hu", &s.buoy, &s.sequence, &s.temp_ok, &s.temp_mc,
                 &s.height_mm, &s.bearing_deg) == 6) {
        uint8_t frame[FRAME_MAX];
        int length = argv[1][0] == '1' ? frame_encode_v1(&s, frame) : frame_encode_v2(&s, frame);
        for (int i = 0; i < length; i++)
            printf("%02x", frame[i]);
        putchar('\n');
    }
    return 0;
}
