#ifndef WIRE_H
#define WIRE_H

#include <stddef.h>
#include <stdint.h>

typedef enum { WIRE_OK, WIRE_BAD, WIRE_FULL } wire_status;

typedef struct {
    uint8_t *data;
    size_t capacity;
    size_t length;
} writer;

typedef struct {
    const uint8_t *data;
    size_t length;
    size_t at;
} reader;

wire_status put_byte(writer *out, uint8_t byte);
wire_status put_unsigned(writer *out, uint32_t value);
wire_status put_signed(writer *out, int32_t value);

wire_status get_byte(reader *in, uint8_t *byte);
wire_status get_unsigned(reader *in, uint32_t *value);
wire_status get_signed(reader *in, int32_t *value);

/* Passes on the first failure. */
#define TRY(call) do { wire_status s_ = (call); if (s_ != WIRE_OK) return s_; } while (0)

#endif
