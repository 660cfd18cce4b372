#include <assert.h>
#include <stdio.h>

#include "stall.h"

static void a_session_adds_up_its_pulses(void)
{
    struct session session;

    session_start(&session, 100, 2500);
    assert(session_poll(&session, 900));
    assert(session_poll(&session, 4100));
    assert(session_grams(&session) == 10000);
}

static void the_last_portion_is_what_is_left(void)
{
    struct ration ration = {.allowance = PORTION_GRAMS + 30};

    assert(ration_dispense(&ration) == PORTION_GRAMS);
    assert(ration_dispense(&ration) == 30);
}

static void a_damaged_frame_is_noticed(void)
{
    uint8_t frame[FRAME_SIZE];

    frame_encode(frame, «stall», 1, 123456789, 14200);
    assert(frame_is_sound(frame, sizeof frame));
    frame[5] ^= 1;
    assert(!frame_is_sound(frame, sizeof frame));
}

int main(void)
{
    a_session_adds_up_its_pulses();
    the_last_portion_is_what_is_left();
    a_damaged_frame_is_noticed();
    puts("ok");
    return 0;
}
