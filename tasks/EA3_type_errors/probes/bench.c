/* Reads lines of a letter and three numbers, and answers each with a JSON value. */
#include <stdio.h>

#include "stall.h"

int main(void)
{
    char what;
    long long a, b, c;

    while (scanf(" %c %lld %lld %lld", &what, &a, &b, &c) == 4) {
        int16_t samples[] = {a, b, c, 0, 0, 0};
        struct ration ration = {a, b};
        struct session session;
        uint8_t frame[FRAME_SIZE];

        switch (what) {
        case 'p': printf("%u\n", pulses_between(a, b)); break;
        case 'g': printf("%u\n", pulses_to_grams(a, b)); break;
        case 'y': printf("%u\n", yield_field(a)); break;
        case 'm': printf("%d\n", mean_tenths(samples, 6)); break;
        case 't': printf("%d\n", same_animal(a, b)); break;
        case 'n': printf("%u\n", next_sequence(a)); break;
        case 'r':
            printf("[%u,", ration_dispense(&ration));
            printf("%u,", ration.eaten);
            ration_new_day(&ration);
            printf("%u]\n", ration.eaten);
            break;
        case 's':
            session_start(&session, a, c);
            session_poll(&session, b);
            printf("%u\n", yield_field(session_grams(&session)));
            break;
        case 'f':
            frame_encode(frame, 3, a, b, c);
            for (int i = 0; i < FRAME_SIZE; i++)
                printf("%s%02x", i ? "" : "\"", frame[i]);
            puts("\"");
        }
    }
    return 0;
}
