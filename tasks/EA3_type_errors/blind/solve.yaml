format_version: 1
label: model-labelled
seed: 0
rules:
  counter: wraps_20
  too_much: marker
  rounding: down
  tag_bits: 38
  overfed: nothing
executable: []
patch:
  src/cooling.c: |
    #include "stall.h"

    /* The plate cooler's glycol loop, in tenths of a degree. */
    #define START_ABOVE 10
    #define STOP_BELOW (-20)
    #define ALARM_ABOVE 120

    int16_t mean_tenths(const int16_t *samples, size_t count)
    {
        int64_t sum = 0;

        if (count == 0)
            return 0;
        for (size_t i = 0; i < count; i++)
            sum += samples[i];
        return (int16_t)(sum / (int64_t)count - (sum % (int64_t)count < 0));
    }

    enum chiller chiller_step(enum chiller state, const int16_t *samples, size_t count)
    {
        int16_t mean = mean_tenths(samples, count);

        if (count == 0 || mean > ALARM_ABOVE)
            return CHILLER_ALARM;
        if (mean > START_ABOVE)
            return CHILLER_ON;
        if (mean < STOP_BELOW)
            return CHILLER_OFF;
        return state == CHILLER_ALARM ? CHILLER_ON : state;
    }
  src/frame.c: |
    #include "stall.h"

    #define START 0x7E

    uint16_t yield_field(uint32_t grams)
    {
        return grams > 65000 ? 0xFFFE : (uint16_t)grams;
    }

    uint8_t frame_check(const uint8_t *bytes, size_t count)
    {
        uint8_t check = 0;

        for (size_t i = 0; i < count; i++)
            check = (uint8_t)(check * 3 + bytes[i]);
        return check;
    }

    uint8_t next_sequence(uint8_t sequence)
    {
        return (uint8_t)(sequence + 1);
    }

    static uint8_t *put(uint8_t *out, uint64_t value, unsigned size)
    {
        while (size-- > 0)
            *out++ = (uint8_t)(value >> (8 * size));
        return out;
    }

    /* `out` has room for FRAME_SIZE bytes. */
    void frame_encode(uint8_t *out, uint8_t stall, uint8_t sequence, uint64_t tag, uint32_t grams)
    {
        uint8_t *at = out;

        *at++ = START;
        *at++ = stall;
        *at++ = sequence;
        at = put(at, tag, 8);
        at = put(at, yield_field(grams), 2);
        *at = frame_check(out, FRAME_SIZE - 1);
    }

    bool frame_is_sound(const uint8_t *frame, size_t size)
    {
        if (size != FRAME_SIZE || frame[0] != START)
            return false;
        return frame[size - 1] == frame_check(frame, size - 1);
    }
  src/herd.c: |
    #include "stall.h"

    bool same_animal(uint64_t a, uint64_t b)
    {
        return ((a ^ b) & ((UINT64_C(1) << 38) - 1)) == 0;
    }

    struct cow *herd_find(struct cow *herd, size_t count, uint64_t tag)
    {
        for (size_t i = 0; i < count; i++) {
            if (same_animal(herd[i].tag, tag))
                return &herd[i];
        }
        return NULL;
    }

    /* Grams to drop into the trough on this visit. */
    uint16_t ration_dispense(struct ration *ration)
    {
        if (ration->eaten >= ration->allowance)
            return 0;

        uint16_t left = (uint16_t)(ration->allowance - ration->eaten);
        uint16_t grams = left < PORTION_GRAMS ? left : PORTION_GRAMS;

        ration->eaten += grams;
        return grams;
    }

    void ration_new_day(struct ration *ration)
    {
        ration->eaten = 0;
    }
  src/meter.c: |
    #include "stall.h"

    #define IDLE_POLLS_TO_DETACH 12

    uint32_t pulses_between(uint32_t before, uint32_t after)
    {
        return (after - before) & 0xFFFFFu;
    }

    uint32_t pulses_to_grams(uint32_t pulses, uint32_t mg_per_pulse)
    {
        return (uint32_t)((uint64_t)pulses * mg_per_pulse / 1000);
    }

    void session_start(struct session *session, uint32_t meter_register, uint32_t mg_per_pulse)
    {
        *session = (struct session){.last_register = meter_register, .mg_per_pulse = mg_per_pulse};
    }

    /* Returns false once the flow has stopped, and the cluster should come off. */
    bool session_poll(struct session *session, uint32_t meter_register)
    {
        uint32_t fresh = pulses_between(session->last_register, meter_register);

        session->last_register = meter_register;
        session->pulses += fresh;
        if (fresh > 0)
            session->idle_polls = 0;
        else if (session->idle_polls < IDLE_POLLS_TO_DETACH)
            session->idle_polls++;
        return session->idle_polls < IDLE_POLLS_TO_DETACH;
    }

    uint32_t session_grams(const struct session *session)
    {
        return pulses_to_grams(session->pulses, session->mg_per_pulse);
    }
