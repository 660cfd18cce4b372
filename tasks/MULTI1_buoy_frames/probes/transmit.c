int scanf(const char *, ...);
int printf(const char *, ...);

#include "frame.h"

int main(void)
{
    struct sample s;
    int version;
    while (scanf("%d %hu %hhu %hhu %d %u %hu", &version, &s.buoy, &s.sequence, &s.temp_ok,
                 &s.temp_mc, &s.height_mm, &s.bearing_deg) == 7) {
        uint8_t frame[FRAME_MAX];
        for (int i = 0; i < FRAME_MAX; i++)
            frame[i] = 0x55;
        int length = version == 1 ? frame_encode_v1(&s, frame) : frame_encode_v2(&s, frame);
        for (int i = 0; i < length; i++)
            printf("%02x", frame[i]);
        printf(length == -1 ? "none\n" : "\n");
    }
    return 0;
}
