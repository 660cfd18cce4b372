#ifndef STALL_H
#define STALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PORTION_GRAMS «portion»
#define FRAME_SIZE 14

struct ration {
    uint16_t allowance; /* Grams of feed a day. */
    uint16_t eaten;
};

struct cow {
    uint64_t tag;
    struct ration ration;
};

struct session {
    uint32_t last_register;
    uint32_t pulses;
    uint32_t mg_per_pulse;
    uint8_t idle_polls;
};

enum chiller { CHILLER_OFF, CHILLER_ON, CHILLER_ALARM };

uint32_t pulses_between(uint32_t before, uint32_t after);
uint32_t pulses_to_grams(uint32_t pulses, uint32_t mg_per_pulse);
void session_start(struct session *session, uint32_t meter_register, uint32_t mg_per_pulse);
bool session_poll(struct session *session, uint32_t meter_register);
uint32_t session_grams(const struct session *session);

int16_t mean_tenths(const int16_t *samples, size_t count);
enum chiller chiller_step(enum chiller state, const int16_t *samples, size_t count);

bool same_animal(uint64_t a, uint64_t b);
struct cow *herd_find(struct cow *herd, size_t count, uint64_t tag);
uint16_t ration_dispense(struct ration *ration);
void ration_new_day(struct ration *ration);

uint16_t yield_field(uint32_t grams);
uint8_t frame_check(const uint8_t *bytes, size_t count);
uint8_t next_sequence(uint8_t sequence);
void frame_encode(uint8_t *out, uint8_t stall, uint8_t sequence, uint64_t tag, uint32_t grams);
bool frame_is_sound(const uint8_t *frame, size_t size);

#endif
